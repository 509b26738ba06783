#pragma once

#include "common/games/hotel/rules/race.hpp"

/// Power-ups and the Wanderer, which come at random once the timer runs.
namespace chalkade::hotel::rules {

/// At the first pickup.
void schedule_surprises(Butler& butler);
/// One step: they appear, vanish, and are taken.
void work_surprises(const Level& level, Butler& butler);
/// From Baldric's sack, in which some are bad on any level.
void take_baldrics_gift(Butler& butler);
void take_power(Shift& shift, Power power);

} // namespace chalkade::hotel::rules
