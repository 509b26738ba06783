// What a race of 30 in The Haunted Hotel costs the real server process with storage on, while the
// teacher's console polls, and what each pupil receives.
#include "client/platform/sockets/sockets.hpp"
#include "tests/bench/benchmarks.hpp"
#include "tests/bench/server_load.hpp"
#include "tests/rig/classroom.hpp"

#include <nlohmann/json.hpp>

#include <chrono>

namespace chalkade::test {
namespace {

constexpr std::size_t pupils = 30;
constexpr Millis seconds = 30;
constexpr double most_percent_of_core = 5;
constexpr double most_bytes_a_second = 3'000;
/// A WebSocket frame's header.
constexpr std::uint64_t framing = 4;

} // namespace

void platform_race(Bench& bench) {
    Table& table = bench.table;
    table.begin("A race of 30 in the hotel's last level");
    ServerUnderTest server;
    const OpenedRoom room = server.open_room(
        {{"game", "hotel"}, {"settings", {{"level", "10"}, {"questions", "off"}}}});
    server.control(room, "start");
    Sockets sockets;
    const Dialer dialer = *sockets.dialer(*room_socket_address(server.url(), room.code));
    std::list<PupilBot> bots;
    for (std::size_t number = 0; number < pupils; ++number) {
        bots.emplace_back(dialer, real_games(),
                          BotTraits{.name = "Bot " + std::to_string(number),
                                    .seed = number,
                                    .skill = BotSkill::novice});
    }
    const auto play = [&](Millis time) {
        for (Millis second = 0; second < time; ++second) {
            for (const Millis end = steady_now() + 1'000; steady_now() < end; sockets.poll(5)) {
                for (PupilBot& bot : bots) {
                    bot.update(steady_now());
                }
            }
            server.get_json(room.path());
        }
        std::vector<std::uint64_t> bytes;
        for (const PupilBot& bot : bots) {
            bytes.push_back(bot.session().bytes_received() +
                            framing * bot.session().rows_version());
        }
        return bytes;
    };
    const std::vector<std::uint64_t> before = play(5);
    const Millis start = steady_now();
    const double used_before = processor_seconds(server.process().id());
    const std::vector<std::uint64_t> after = play(seconds);
    const double elapsed = static_cast<double>(steady_now() - start) / 1'000;
    const double percent = 100 * (processor_seconds(server.process().id()) - used_before) / elapsed;
    double rate = 0;
    for (std::size_t number = 0; number < pupils; ++number) {
        rate = std::max(rate, static_cast<double>(after[number] - before[number]) / elapsed);
    }
    int deliveries = 0;
    const Json overview = server.get_json(room.path());
    for (const Json& pupil : overview["pupils"]) {
        deliveries += pupil["latest_run"]["stats"]["race"].get<int>();
    }

    table.require(deliveries > 0, "Somebody made a delivery");
    table.add({"Processor", percent, "% of a core", most_percent_of_core});
    table.add({"Traffic to the busiest client", rate / 1000, "kB/s", most_bytes_a_second / 1000});
}

} // namespace chalkade::test
