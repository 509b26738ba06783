#pragma once

#include "common/games/hotel/building.hpp"

#include <optional>

namespace chalkade::hotel::rules {

struct PlanFault {
    std::int32_t floor = 0;
    std::int32_t column = 0;
    std::string problem;
};

/// The first thing that makes the building unfit to play in: parts that don't fit together, a door
/// or a power spot out of reach, or a place that traps Winston.
std::optional<PlanFault> find_fault(const Building& building);

} // namespace chalkade::hotel::rules
