#pragma once

#include <cstdint>

/// The hotel's plane. (0, 0) is the lobby floor's left end, and y runs up.
namespace chalkade::hotel {

/// 1024ths of Winston's height.
using Length = std::int32_t;
inline constexpr Length body = 1024;
inline constexpr Length half_width = 280;
/// One character of a level's plan, which is also a square obstacle's side.
inline constexpr Length cell = body * 3 / 4;
inline constexpr Length storey = 4 * body;
/// A floor's thickness.
inline constexpr Length slab = body * 3 / 8;
inline constexpr Length doorway_height = body * 9 / 4;
inline constexpr Length sill_height = body / 2;
inline constexpr Length window_height = 2 * body;
inline constexpr Length trampoline_height = body / 4;

/// The elevator's shaft lies to the right of the plan. The outer wall is column -1, and the garden
/// lies beyond it.
inline constexpr std::int32_t shaft_cells = 3;
inline constexpr std::int32_t garden_cells = 13;
inline constexpr Length rose_bush = -10 * cell;
inline constexpr Length flower_bush_left = -7 * cell;
inline constexpr Length flower_bush_right = -3 * cell;

inline constexpr std::int32_t steps_per_second = 60;
inline constexpr std::int32_t snapshots_per_second = 10;
/// A client under other rules plays on without prediction.
inline constexpr std::uint32_t rules_version = 1;

/// Rounded down, also below zero.
constexpr std::int32_t divided_down(Length length, Length part) {
    return (length < 0 ? length - part + 1 : length) / part;
}

constexpr Length middle_of(std::int32_t column) {
    return column * cell + cell / 2;
}

/// Goes from 0 up to `span` and back, as `travelled` grows.
constexpr Length to_and_fro(std::int64_t travelled, Length span) {
    const std::int64_t round = span > 0 ? 2 * std::int64_t{span} : 1;
    const auto along = static_cast<Length>((travelled % round + round) % round);
    return along <= span ? along : 2 * span - along;
}

struct Place {
    Length x = 0;
    Length y = 0;

    bool operator==(const Place&) const = default;
};

struct Box {
    Length left = 0;
    Length bottom = 0;
    Length right = 0;
    Length top = 0;

    static constexpr Box standing_at(Place feet, Length half, Length height) {
        return {feet.x - half, feet.y, feet.x + half, feet.y + height};
    }
    /// Touching is not overlapping.
    constexpr bool overlaps(const Box& other) const {
        return left < other.right && other.left < right && bottom < other.top && other.bottom < top;
    }
};

} // namespace chalkade::hotel
