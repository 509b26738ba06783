#pragma once

#include "common/games/pizza/space.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace chalkade::pizza::rules {

/// Finds the discs near a place. It is filled afresh each step, and is no part of the saved state.
class Grid {
public:
    static constexpr Length largest_radius = 11 * pixel;

    /// Until more than this many are added, nothing is allocated.
    void reserve(std::size_t discs);
    void clear();
    /// Discs are numbered from 0, in the order of adding.
    void add(Spot at, Length radius);

    /// Calls `visit` with the number of each disc that overlaps this one, while it returns true.
    template <typename Visit>
    void around(Spot at, Length radius, const Visit& visit) const {
        const auto search = [&](std::size_t place) {
            for (std::int32_t next = firsts_[place]; next >= 0;) {
                const auto number = static_cast<std::size_t>(next);
                const Disc& disc = discs_[number];
                if (within(at, disc.at, radius + disc.radius) && !visit(number)) {
                    return false;
                }
                next = disc.next;
            }
            return true;
        };
        // In a dense crowd, a search that stops early need go no further than its own cell.
        const std::size_t home = place_of(cell_of(at.x), cell_of(at.y));
        if (!search(home)) {
            return;
        }
        const Length reach = radius + largest_radius;
        const std::int32_t left = cell_of(at.x - reach);
        const std::int32_t right = cell_of(at.x + reach);
        const std::int32_t bottom = cell_of(at.y + reach);
        for (std::int32_t row = cell_of(at.y - reach); row <= bottom; ++row) {
            for (std::int32_t column = left; column <= right; ++column) {
                if (const std::size_t place = place_of(column, row);
                    place != home && !search(place)) {
                    return;
                }
            }
        }
    }

private:
    static constexpr Length cell_side = body * 3 / 2;
    static constexpr std::int32_t side = 2 * world_reach / cell_side + 1;

    struct Disc {
        Spot at;
        Length radius = 0;
        /// In the same cell, or -1.
        std::int32_t next = -1;
    };

    static std::int32_t cell_of(Length coordinate) {
        return std::clamp((coordinate + world_reach) / cell_side, 0, side - 1);
    }
    static std::size_t place_of(std::int32_t column, std::int32_t row) {
        return static_cast<std::size_t>(row) * side + static_cast<std::size_t>(column);
    }

    std::vector<std::int16_t> firsts_ = std::vector<std::int16_t>(place_of(0, side), -1);
    std::vector<Disc> discs_;
};

} // namespace chalkade::pizza::rules
