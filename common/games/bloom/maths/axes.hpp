#pragma once

#include "common/games/bloom/maths/line.hpp"

#include <cstdint>

namespace chalkade::bloom {

/// In tiles. There is one more grid point each way.
inline constexpr std::int32_t board_width = 20;
inline constexpr std::int32_t board_height = 12;

/// The part of the plane that the board shows. The origin is always on it.
struct Axes {
    std::int32_t left = 0;
    std::int32_t bottom = 0;

    constexpr std::int32_t right() const { return left + board_width; }
    constexpr std::int32_t top() const { return bottom + board_height; }
    constexpr bool contains(Point point) const {
        return point.x >= left && point.x <= right() && point.y >= bottom && point.y <= top();
    }

    bool operator==(const Axes&) const = default;
};

} // namespace chalkade::bloom
