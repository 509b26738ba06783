#include "common/games/pizza/space.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace chalkade::pizza {
namespace {

constexpr std::int32_t half_turn = 128;
constexpr std::int32_t unit = 4096;

/// Bhaskara's approximation, which is within 0.2% and needs only whole numbers.
constexpr std::array<std::int32_t, 2 * half_turn> sines = [] {
    std::array<std::int32_t, 2 * half_turn> table{};
    for (std::size_t angle = 0; angle < half_turn; ++angle) {
        const auto product = static_cast<std::int32_t>(angle * (half_turn - angle));
        table[angle] = 16 * product * unit / (5 * half_turn * half_turn - 4 * product);
        table[angle + half_turn] = -table[angle];
    }
    return table;
}();

/// The angle of a slope from 0 to 1, in 256ths of a turn.
std::int32_t shallow_angle(std::int64_t rise, std::int64_t run) {
    const std::int64_t slope = rise * unit / run;
    return static_cast<std::int32_t>((32 * slope + 11 * slope * (unit - slope) / unit + unit / 2) /
                                     unit);
}

} // namespace

Length length_of(Spot way) {
    const std::int64_t squared = way.length_squared();
    if (squared == 0) {
        return 0;
    }
    // Newton's method comes down from a guess that is never too small.
    const std::int64_t x = std::abs(way.x);
    const std::int64_t y = std::abs(way.y);
    std::int64_t root = std::max(x, y) + std::min(x, y) / 2 + 1;
    while (root * root > squared) {
        root = (root + squared / root) / 2;
    }
    return static_cast<Length>(root);
}

Spot towards(Heading heading, Length length) {
    const auto part = [length](Heading angle) {
        return static_cast<Length>(std::int64_t{sines[angle]} * length / unit);
    };
    return {part(static_cast<Heading>(heading + half_turn / 2)), part(heading)};
}

Heading heading_of(Spot way) {
    if (way == Spot{}) {
        return 0;
    }
    const std::int32_t x = std::abs(way.x);
    const std::int32_t y = std::abs(way.y);
    std::int32_t angle = y <= x ? shallow_angle(y, x) : half_turn / 2 - shallow_angle(x, y);
    angle = way.x < 0 ? half_turn - angle : angle;
    return static_cast<Heading>(way.y < 0 ? -angle : angle);
}

Spot resized(Spot way, Length length) {
    const Length now = length_of(way);
    if (now == 0) {
        return {};
    }
    return {static_cast<Length>(std::int64_t{way.x} * length / now),
            static_cast<Length>(std::int64_t{way.y} * length / now)};
}

} // namespace chalkade::pizza
