#pragma once

#include "common/games/bloom/commands.hpp"
#include "common/games/bloom/rules/realm.hpp"

/// Joining, and starting, restarting and leaving runs.
namespace chalkade::bloom::rules {

Verdict check(const Realm& realm, Slot slot, const StartRun& command);
void apply(Realm& realm, Slot slot, const StartRun& command);
Verdict check(const Realm& realm, Slot slot, const Restart& command);
void apply(Realm& realm, Slot slot, const Restart& command);
Verdict check(const Realm& realm, Slot slot, const LeaveRun& command);
void apply(Realm& realm, Slot slot, const LeaveRun& command);

void join(Realm& realm, Progress progress);

bool level_open(const Lesson& lesson, const Progress& progress, std::int32_t level);
bool challenge_open(const Lesson& lesson, const Progress& progress, RunKind kind);

} // namespace chalkade::bloom::rules
