#pragma once

#include "common/games/hotel/rules/race.hpp"

namespace chalkade::hotel::rules {

Scene scene_of(const Race& race, Slot viewer);
Outcome outcome_of(const Lesson& lesson, const Butler& butler);

} // namespace chalkade::hotel::rules
