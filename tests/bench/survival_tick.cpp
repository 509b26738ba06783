// What one tick of Just 5 More Minutes costs with a crowd of monsters and half as many shots, and
// how that grows.
#include "common/games/pizza/rules/shots.hpp"
#include "tests/bench/benchmarks.hpp"
#include "tests/common/games/pizza/ritual/ritual.hpp"

#include <chrono>

namespace chalkade::pizza {
namespace {

constexpr double most_ms = 0.3;
/// Ten times the crowd may cost up to this many times as much.
constexpr double most_growth = 15;
constexpr int warm_up = 150;
constexpr int measured = 900;

/// The shots are topped up before each tick, from places all over the mage's sight.
double mean_ms(std::int32_t monsters) {
    Ritual ritual({.quiet = false, .swarm = monsters});
    Random random(1);
    std::chrono::duration<double, std::milli> total{};
    for (int tick = 0; tick < warm_up + measured; ++tick) {
        const Spot push = towards(static_cast<Heading>(tick), 100);
        ritual.hold({static_cast<std::int8_t>(push.x), static_cast<std::int8_t>(push.y)});
        while (std::ssize(ritual.world().shots) < monsters / 2) {
            const Length x = random.between(-sight_across, sight_across);
            const Spot from =
                ritual.life().stride.at + Spot{x, random.between(-sight_along, sight_along)};
            rules::shoot(ritual.squad, ritual.mage(), from,
                         static_cast<Heading>(random.below(256)));
        }
        const auto start = std::chrono::steady_clock::now();
        ritual.pass(1);
        if (tick >= warm_up) {
            total += std::chrono::steady_clock::now() - start;
        }
    }
    return total.count() / measured;
}

} // namespace
} // namespace chalkade::pizza

namespace chalkade::test {

void survival_tick(Bench& bench) {
    Table& table = bench.table;
    table.begin("1,000 monsters and 500 shots");
    const double first = pizza::mean_ms(1'000);
    table.add({"A tick, on average", first, "ms", pizza::most_ms});
    table.add({"Growth at ten times the crowd", pizza::mean_ms(10'000) / first, "times",
               pizza::most_growth});
}

} // namespace chalkade::test
