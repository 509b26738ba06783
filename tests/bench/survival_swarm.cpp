// What the busiest player in a swarm of 300 receives from the real server.
#include "client/platform/sockets/sockets.hpp"
#include "tests/bench/benchmarks.hpp"
#include "tests/bench/server_load.hpp"
#include "tests/rig/classroom.hpp"

#include <nlohmann/json.hpp>

namespace chalkade::test {
namespace {

constexpr int swarm = 300;
/// A WebSocket frame of this size has a header of four bytes.
constexpr std::uint64_t framing = 4;

double most_kilobytes_a_second(std::size_t mages) {
    constexpr Millis seconds = 20;
    const ServerUnderTest server;
    const OpenedRoom room = server.open_room({{"game", "pizza"}, {"settings", {{"swarm", swarm}}}});
    server.control(room, "start");
    Sockets sockets;
    const Dialer dialer = *sockets.dialer(*room_socket_address(server.url(), room.code));
    std::list<PupilBot> bots;
    for (std::size_t number = 0; number < mages; ++number) {
        bots.emplace_back(dialer, real_games(), BotTraits{"Bot " + std::to_string(number), number});
    }
    const auto play = [&](Millis time) {
        for (const Millis end = steady_now() + time; steady_now() < end; sockets.poll(5)) {
            for (PupilBot& bot : bots) {
                bot.update(steady_now());
            }
        }
        std::vector<std::uint64_t> bytes;
        for (const PupilBot& bot : bots) {
            bytes.push_back(bot.session().bytes_received() +
                            framing * bot.session().rows_version());
        }
        return bytes;
    };
    const std::vector<std::uint64_t> before = play(3'000);
    const std::vector<std::uint64_t> after = play(seconds * 1'000);
    double rate = 0;
    for (std::size_t number = 0; number < mages; ++number) {
        rate = std::max(rate, static_cast<double>(after[number] - before[number]) / seconds);
    }
    return rate / 1000;
}

} // namespace

void survival_swarm(Bench& bench) {
    bench.table.begin("One swarm of 300");
    bench.table.add({"Traffic to a lone player", most_kilobytes_a_second(1), "kB/s", 8});
    bench.table.add({"Traffic to the busiest of four", most_kilobytes_a_second(4), "kB/s", 8});
}

} // namespace chalkade::test
