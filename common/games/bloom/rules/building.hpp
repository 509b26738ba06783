#pragma once

#include "common/games/bloom/commands.hpp"
#include "common/games/bloom/rules/realm.hpp"

/// What flowers buy in planning.
namespace chalkade::bloom::rules {

Verdict check(const Realm& realm, Slot slot, const Build& command);
void apply(Realm& realm, Slot slot, const Build& command);
Verdict check(const Realm& realm, Slot slot, const Upgrade& command);
void apply(Realm& realm, Slot slot, const Upgrade& command);
Verdict check(const Realm& realm, Slot slot, const Repair& command);
void apply(Realm& realm, Slot slot, const Repair& command);
Verdict check(const Realm& realm, Slot slot, const Purify& command);
void apply(Realm& realm, Slot slot, const Purify& command);
Verdict check(const Realm& realm, Slot slot, const Remove& command);
void apply(Realm& realm, Slot slot, const Remove& command);
Verdict check(const Realm& realm, Slot slot, const Load& command);
void apply(Realm& realm, Slot slot, const Load& command);
Verdict check(const Realm& realm, Slot slot, const Infuse& command);
void apply(Realm& realm, Slot slot, const Infuse& command);

Shop shop_of(const Realm& realm);

} // namespace chalkade::bloom::rules
