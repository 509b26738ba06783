#pragma once

#include "common/games/bloom/commands.hpp"
#include "common/games/bloom/rules/realm.hpp"

/// Posing tasks, and what comes of the replies.
namespace chalkade::bloom::rules {

Verdict check(const Realm& realm, Slot slot, const ChooseTarget& command);
void apply(Realm& realm, Slot slot, const ChooseTarget& command);
Verdict check(const Realm& realm, Slot slot, const PlanTrap& command);
void apply(Realm& realm, Slot slot, const PlanTrap& command);
Verdict check(const Realm& realm, Slot slot, const Answer& command);
void apply(Realm& realm, Slot slot, const Answer& command);
Verdict check(const Realm& realm, Slot slot, const CloseTask& command);
void apply(Realm& realm, Slot slot, const CloseTask& command);

/// For any mode but `solve`. The same problem always gets the same cards.
Task pose(const Stage& stage, AimMode mode, const Problem& problem);
/// For an answer that `check` accepts.
std::optional<Attempt> attempt_in(const Realm& realm, Slot slot, const Answer& command);

} // namespace chalkade::bloom::rules
