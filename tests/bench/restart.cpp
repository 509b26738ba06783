// How soon a school is playing again after kill -9.
#include "tests/bench/benchmarks.hpp"
#include "tests/e2e/crowd/crowd.hpp"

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

} // namespace

void restart(Bench& bench) {
    Table& table = bench.table;
    table.begin("10 classes after kill -9, beside 1,000 rooms");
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
    table.require(all_back, "Every pupil came back");
    table.add({"From the start until all are seated", slowest, "s", most_seconds});
}

} // namespace chalkade::test
