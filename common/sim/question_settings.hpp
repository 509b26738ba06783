#pragma once

#include "common/questions/asking.hpp"
#include "common/sim/settings.hpp"

/// The two settings of a game that can ask the teacher's questions between its own scenes.
namespace chalkade {

/// `questions`: on in a room and off in solo play. `when` says when the game asks.
SettingSpec questions_setting(Label when);
/// `grade`: which part of a built-in pack is asked.
SettingSpec grade_setting();
/// What to draw questions from under those two. Empty when they are off.
std::vector<BankOutline::Shelf> shelves_chosen(const Settings& settings, const BankOutline& bank);

} // namespace chalkade
