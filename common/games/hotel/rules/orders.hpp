#pragma once

#include "common/games/hotel/commands.hpp"
#include "common/games/hotel/rules/race.hpp"

/// Joining, controls and commands.
namespace chalkade::hotel::rules {

bool is_open(const Lesson& lesson, const Progress& progress, std::int32_t level);

void join(Race& race, const Progress& progress);
void set_connected(Butler& butler, bool connected);
void hold(Butler& butler, const Controls& controls);

Verdict check(const Lesson& lesson, const Butler& butler, const Command& command);
void apply(const Lesson& lesson, Butler& butler, const Command& command);

} // namespace chalkade::hotel::rules
