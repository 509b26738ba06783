#pragma once

#include "common/games/bloom/commands.hpp"
#include "common/games/bloom/rules/realm.hpp"

/// Starting waves, the passing of time, and what follows a wave.
namespace chalkade::bloom::rules {

Verdict check(const Realm& realm, Slot slot, const StartWave& command);
void apply(Realm& realm, Slot slot, const StartWave& command);
Verdict check(const Realm& realm, Slot slot, const SetPace& command);
void apply(Realm& realm, Slot slot, const SetPace& command);

/// Starts the wave when all are ready, and counts down while half are.
void heed_readiness(Realm& realm);
bool moving(const Realm& realm);
void tick(Realm& realm);

} // namespace chalkade::bloom::rules
