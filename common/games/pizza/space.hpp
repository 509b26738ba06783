#pragma once

#include <cstdint>

/// The ground's plane. The middle of the world is (0, 0), and y runs down the screen.
namespace chalkade::pizza {

/// Sixteenths of an art pixel.
using Length = std::int32_t;
inline constexpr Length pixel = 16;
/// The mage's width.
inline constexpr Length body = 16 * pixel;
/// From the middle to each edge.
inline constexpr Length world_reach = 100 * body;
/// No screen shows more than this of the ground, each way from the mage. Monsters appear beyond it,
/// and a player is told of nothing that is much further off.
inline constexpr Length sight_across = 19 * body;
inline constexpr Length sight_along = 18 * body;

inline constexpr std::int32_t steps_per_second = 30;
inline constexpr std::int32_t snapshots_per_second = 20;
inline constexpr std::int32_t run_steps = 5 * 60 * steps_per_second;
/// A client under other rules plays on without prediction.
inline constexpr std::uint32_t rules_version = 1;

/// A place, or a velocity for each step.
struct Spot {
    Length x = 0;
    Length y = 0;

    constexpr Spot operator+(Spot other) const { return {x + other.x, y + other.y}; }
    constexpr Spot operator-(Spot other) const { return {x - other.x, y - other.y}; }
    constexpr Spot operator*(std::int32_t times) const { return {x * times, y * times}; }
    constexpr Spot operator/(std::int32_t parts) const { return {x / parts, y / parts}; }
    constexpr std::int64_t length_squared() const {
        return std::int64_t{x} * x + std::int64_t{y} * y;
    }
    bool operator==(const Spot&) const = default;
};

constexpr bool within(Spot first, Spot second, Length distance) {
    return (first - second).length_squared() <= std::int64_t{distance} * distance;
}

/// Whether a place is within this percentage of the sight of somebody at `eye`.
constexpr bool in_sight(Spot eye, Spot at, std::int32_t percent = 100) {
    const Spot way = (at - eye) * 100;
    return way.x <= sight_across * percent && -way.x <= sight_across * percent &&
           way.y <= sight_along * percent && -way.y <= sight_along * percent;
}

/// 256ths of a turn: 0 is right, and 64 is down.
using Heading = std::uint8_t;

/// Rounded down.
Length length_of(Spot way);
Spot towards(Heading heading, Length length);
/// 0 for no way at all.
Heading heading_of(Spot way);
/// The same way, this long. No way stays none.
Spot resized(Spot way, Length length);

} // namespace chalkade::pizza
