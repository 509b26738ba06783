#pragma once

#include "common/games/bloom/level/level.hpp"

#include <cstdint>

/// Levels made from a seed. Each is free of flaws, and can be won without research.
namespace chalkade::bloom {

Level skirmish_level(std::uint64_t seed, EquationDial equation, RoadDial road);
/// Days count from 1 January 1970, and weeks from the Monday before it.
Level daily_level(std::int32_t day);
Level weekly_level(std::int32_t week);
/// Short waves, to be cleared before the clock runs out.
Level timed_level(std::uint64_t seed);

} // namespace chalkade::bloom
