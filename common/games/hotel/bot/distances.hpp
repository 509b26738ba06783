#pragma once

#include "common/games/hotel/motion.hpp"

#include <vector>

namespace chalkade::hotel {

/// Roughly how many steps each cell is from a goal, by the building's ways and with no haunts.
class Distances {
public:
    static constexpr std::int32_t no_way = 1'000'000;

    /// The building outlives it. The elevator is only ever boarded at the bottom.
    Distances(const Building& building, Place goal, bool by_lift = true);

    std::int32_t from(std::int32_t floor, std::int32_t column) const;
    std::int32_t from(const Winston& winston) const;

private:
    bool can_cross(std::int32_t floor, std::int32_t from, std::int32_t to) const;
    std::int32_t best_way_from(std::int32_t floor, std::int32_t column) const;
    std::int32_t from_shaft(const Winston& winston) const;
    std::size_t index_of(std::int32_t floor, std::int32_t column) const;

    const Building* building_;
    bool by_lift_;
    std::vector<std::int32_t> steps_;
};

} // namespace chalkade::hotel
