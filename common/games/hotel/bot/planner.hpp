#pragma once

#include "common/games/hotel/bot/distances.hpp"

namespace chalkade::hotel {

/// A bot holds its controls from one snapshot to the next.
inline constexpr std::int32_t steps_per_move = steps_per_second / snapshots_per_second;

struct PlannedMove {
    /// As he will be when it starts.
    Winston from;
    Controls controls;
};

struct Plan {
    std::vector<PlannedMove> moves;
    bool arrives = false;
    /// The search ran out of room, and this is only the nearest that it came.
    bool stuck = false;
};

/// Whether he stands on that spot of floor.
bool stands_at(const Winston& winston, Place goal);

/// Searches, with the real movement, for the best two seconds of travel toward the goal that knock
/// nobody out and end on firm ground. Empty if there are none.
Plan plan_route(const Winston& start, Place goal, const Building& building, const Charms& charms,
                const Distances& distances);

} // namespace chalkade::hotel
