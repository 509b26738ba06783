// What a player in a swarm of 300 receives from the real server, and what a frame of it costs the
// whole client apart from OpenGL. Exits 1 when a target is missed.
#include "client/games/pizza/view.hpp"
#include "client/platform/sockets/sockets.hpp"
#include "common/games/pizza/scene.hpp"
#include "tests/bench/server_load.hpp"
#include "tests/client/tab/tab.hpp"

#include <nlohmann/json.hpp>

#include <chrono>
#include <numeric>

namespace chalkade::test {
namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr int swarm = 300;
constexpr double most_bytes_a_second = 8'000;
constexpr double most_frame_ms = 4;
constexpr int most_draw_calls = 20;
/// A WebSocket frame of this size has a header of four bytes.
constexpr std::uint64_t framing = 4;

Millis steady_now() {
    const auto time = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(time).count();
}

bool measure_traffic(std::size_t mages) {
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
    fmt::print(
        "  a squad of {}: {:.0f} B/s to its busiest player (target: under {}), with {} in view\n",
        mages, rate, most_bytes_a_second,
        pizza::read_scene(bots.front().session().rows()).run.monsters.size());
    return rate < most_bytes_a_second;
}

bool measure_frames() {
    constexpr int frames = 1'800;
    Classroom room({.game = "pizza", .settings = {{"swarm", swarm}}});
    Tablet tablet(room);
    tablet.views = {pizza::view_entry()};
    tablet.viewport = {1920, 1080};
    tablet.frame_time = 17;
    Tab tab(tablet, {"", room.room.code, "Mari"});
    tab.pass(3'000);
    std::vector<double> times;
    int draw_calls = 0;
    std::size_t quads = 0;
    for (int frame = 0; frame < frames; ++frame) {
        room.pass(tablet.frame_time);
        const float turn = static_cast<float>(frame) / 90;
        tab.gamepad = {true, heading(turn), heading(3 * turn)};
        const auto start = std::chrono::steady_clock::now();
        tab.frame();
        times.push_back(Milliseconds(std::chrono::steady_clock::now() - start).count());
        draw_calls = std::max(draw_calls, tab.picture().draw_calls);
        quads = std::max(quads, tab.picture().vertices.size() / 4);
    }
    std::sort(times.begin(), times.end());
    const double slow = times[frames * 99 / 100];
    fmt::print(
        "  a frame at 1920x1080: {:.2f} ms on average, and 99% within {:.2f} (target: under {})\n",
        std::accumulate(times.begin(), times.end(), 0.0) / frames, slow, most_frame_ms);
    fmt::print("  at most {} draw calls (target: at most {}) and {} quads\n", draw_calls,
               most_draw_calls, quads);
    return tab.shows("health") && slow < most_frame_ms && draw_calls <= most_draw_calls;
}

} // namespace
} // namespace chalkade::test

int main() {
    using namespace chalkade::test;
    fmt::print("A swarm of {} in Just 5 More Minutes\n", swarm);
    const bool alone = measure_traffic(1);
    const bool together = measure_traffic(4);
    return measure_frames() && alone && together ? 0 : 1;
}
