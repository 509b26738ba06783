// What one tick of Just 5 More Minutes costs with a crowd of monsters and half as many shots, and
// how that grows. Exits 1 when a target is missed.
#include "common/games/pizza/rules/shots.hpp"
#include "tests/common/games/pizza/ritual/ritual.hpp"

#include <fmt/core.h>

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
    const double mean = total.count() / measured;
    fmt::print("  {:>5} monsters and {:>4} shots: {:.3f} ms\n", ritual.world().monsters.size(),
               monsters / 2, mean);
    return mean;
}

} // namespace
} // namespace chalkade::pizza

int main() {
    using namespace chalkade::pizza;
    fmt::print(
        "A tick of Just 5 More Minutes, the mean of {} (target: under {} ms for the first)\n",
        measured, most_ms);
    const double first = mean_ms(1'000);
    mean_ms(2'000);
    mean_ms(5'000);
    const double growth = mean_ms(10'000) / first;
    fmt::print("  ten times the crowd costs {:.1f} times as much (target: under {})\n", growth,
               most_growth);
    return first < most_ms && growth < most_growth ? 0 : 1;
}
