#pragma once

#include "common/games/bloom/commands.hpp"
#include "common/games/bloom/rules/realm.hpp"

/// Research, the garden, the wardrobe and the story.
namespace chalkade::bloom::rules {

Verdict check(const Realm& realm, Slot slot, const Study& command);
void apply(Realm& realm, Slot slot, const Study& command);
Verdict check(const Realm& realm, Slot slot, const Harvest& command);
void apply(Realm& realm, Slot slot, const Harvest& command);
Verdict check(const Realm& realm, Slot slot, const BuyHat& command);
void apply(Realm& realm, Slot slot, const BuyHat& command);
Verdict check(const Realm& realm, Slot slot, const BuyColour& command);
void apply(Realm& realm, Slot slot, const BuyColour& command);
Verdict check(const Realm& realm, Slot slot, const Dress& command);
void apply(Realm& realm, Slot slot, const Dress& command);
Verdict check(const Realm& realm, Slot slot, const SeeStory& command);
void apply(Realm& realm, Slot slot, const SeeStory& command);
Verdict check(const Realm& realm, Slot slot, const LookAround& command);
void apply(Realm& realm, Slot slot, const LookAround& command);

void set_date(Realm& realm, UnixMillis now);

} // namespace chalkade::bloom::rules
