#pragma once

#include "common/games/pizza/space.hpp"

#include <algorithm>
#include <cstddef>
#include <span>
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
    /// After the last `add`, and before any search: lays each cell's discs side by side.
    void sort();

    /// Calls `visit` with the number of each disc that overlaps this one, while it returns true.
    template <typename Visit>
    void around(Spot at, Length radius, const Visit& visit) const {
        const auto search = [&](std::size_t place) {
            const Cell cell = cells_[place];
            for (const Disc& disc : std::span(sorted_).subspan(cell.first, cell.count)) {
                if (within(at, disc.at, radius + disc.radius) && !visit(std::size_t{disc.number})) {
                    return false;
                }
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
        std::uint16_t number = 0;
        std::uint16_t place = 0;
    };
    static_assert(side * side <= 0x10000);

    /// A stretch of `sorted_`, with the disc that was added last at its start.
    struct Cell {
        std::uint16_t first = 0;
        std::uint16_t count = 0;
    };

    static std::int32_t cell_of(Length coordinate) {
        return std::clamp((coordinate + world_reach) / cell_side, 0, side - 1);
    }
    static std::size_t place_of(std::int32_t column, std::int32_t row) {
        return static_cast<std::size_t>(row) * side + static_cast<std::size_t>(column);
    }

    std::vector<Cell> cells_ = std::vector<Cell>(place_of(0, side));
    std::vector<Disc> discs_;
    std::vector<Disc> sorted_;
};

} // namespace chalkade::pizza::rules
