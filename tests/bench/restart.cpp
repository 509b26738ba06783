// How soon a school is playing again after kill -9. Exits 1 when the target is missed.
#include "tests/e2e/crowd/crowd.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <chrono>

namespace chalkade::test {
namespace {

using namespace std::chrono_literals;

constexpr std::array games = {"doors", "bloom", "pizza", "hotel"};
constexpr std::size_t classes = 10;
constexpr std::size_t class_size = 30;
constexpr std::size_t forgotten_rooms = 1'000;
constexpr std::uint32_t kills = 3;
constexpr double most_seconds = 5;

int measure() {
    ServerUnderTest server;
    for (std::size_t number = 0; number < forgotten_rooms; ++number) {
        server.open_room({{"game", games.at(number % games.size())}});
    }
    Crowd crowd(server);
    for (std::size_t number = 0; number < classes; ++number) {
        crowd.add({{"game", games.at(number % games.size())}}, class_size, 2'000);
    }
    double slowest = 0;
    bool all_back = true;
    for (std::uint32_t kill = 1; kill <= kills; ++kill) {
        crowd.play_for(15s);
        server.kill();
        // Long enough for clients to fall back to their slowest redial.
        crowd.play_for(6s);
        const auto start = std::chrono::steady_clock::now();
        server.restart();
        all_back = crowd.play_until([&] { return crowd.all(is_seated); }) && all_back;
        const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
        slowest = std::max(slowest, taken.count());
    }
    fmt::print("{} classes of {} across the four games, beside {} rooms that were never ended\n",
               classes, class_size, forgotten_rooms);
    fmt::print("  from the start after kill -9 until every pupil is seated: {:.2f} s, the slowest "
               "of {} (target: under {} s)\n",
               slowest, kills, most_seconds);
    return all_back && slowest < most_seconds ? 0 : 1;
}

} // namespace
} // namespace chalkade::test

int main() {
    return chalkade::test::measure();
}
