#pragma once

#include "common/games/bloom/rules/realm.hpp"

/// Score, stars and rewards, and the outcome that the teacher sees.
namespace chalkade::bloom::rules {

/// Completes the score, and gives each player their stars and rewards.
void reward_win(Realm& realm);
Report report_of(const Realm& realm, const Share& share);
Outcome outcome_of(const Realm& realm, Slot slot);

} // namespace chalkade::bloom::rules
