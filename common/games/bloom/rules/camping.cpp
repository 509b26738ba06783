#include "common/games/bloom/rules/camping.hpp"

#include "common/games/bloom/rules/refusals.hpp"

namespace chalkade::bloom::rules {
namespace {

constexpr Millis minute_ms = 60'000;

Verdict check_purchase(const Realm& realm, bool owned, bool affordable, Refusal if_not) {
    if (realm.phase() != Phase::camp) {
        return refuse(Refusal::not_now);
    }
    if (owned) {
        return refuse(Refusal::already_owned);
    }
    if (!affordable) {
        return refuse(if_not);
    }
    return {};
}

} // namespace

Verdict check(const Realm& realm, Slot slot, const Study& command) {
    const Progress& progress = realm.players[slot].progress;
    const std::int32_t price = realm.tuning().research_prices[command.research];
    return check_purchase(realm, progress.research.has(command.research),
                          progress.research_points >= price, Refusal::not_enough_points);
}

void apply(Realm& realm, Slot slot, const Study& command) {
    Progress& progress = realm.players[slot].progress;
    progress.research_points -= realm.tuning().research_prices[command.research];
    progress.research.add(command.research);
}

Verdict check(const Realm& realm, Slot slot, const Harvest& /*command*/) {
    if (realm.phase() != Phase::camp) {
        return refuse(Refusal::not_now);
    }
    if (realm.players[slot].progress.ripe == 0) {
        return refuse(Refusal::nothing_ripe);
    }
    return {};
}

void apply(Realm& realm, Slot slot, const Harvest& /*command*/) {
    Progress& progress = realm.players[slot].progress;
    gain(progress.research_points, progress.ripe);
    progress.ripe = 0;
}

Verdict check(const Realm& realm, Slot slot, const BuyHat& command) {
    const Progress& progress = realm.players[slot].progress;
    return check_purchase(realm, progress.hats.has(command.hat),
                          progress.acorns >= realm.tuning().hat_prices[command.hat],
                          Refusal::not_enough_acorns);
}

void apply(Realm& realm, Slot slot, const BuyHat& command) {
    Progress& progress = realm.players[slot].progress;
    progress.acorns -= realm.tuning().hat_prices[command.hat];
    progress.hats.add(command.hat);
    progress.outfit.hat = command.hat;
}

Verdict check(const Realm& realm, Slot slot, const BuyColour& command) {
    const Progress& progress = realm.players[slot].progress;
    return check_purchase(realm, progress.colours.has(command.colour),
                          progress.acorns >= realm.tuning().colour_prices[command.colour],
                          Refusal::not_enough_acorns);
}

void apply(Realm& realm, Slot slot, const BuyColour& command) {
    Progress& progress = realm.players[slot].progress;
    progress.acorns -= realm.tuning().colour_prices[command.colour];
    progress.colours.add(command.colour);
    progress.outfit.colour = command.colour;
}

Verdict check(const Realm& realm, Slot slot, const Dress& command) {
    if (realm.phase() != Phase::camp) {
        return refuse(Refusal::not_now);
    }
    const Progress& progress = realm.players[slot].progress;
    if (!progress.hats.has(command.outfit.hat) || !progress.colours.has(command.outfit.colour)) {
        return refuse(Refusal::not_owned);
    }
    return {};
}

void apply(Realm& realm, Slot slot, const Dress& command) {
    realm.players[slot].progress.outfit = command.outfit;
}

Verdict check(const Realm& /*realm*/, Slot /*slot*/, const SeeStory& command) {
    if (command.part < 0 || command.part >= story_parts) {
        return refuse(Refusal::not_now);
    }
    return {};
}

void apply(Realm& realm, Slot slot, const SeeStory& command) {
    realm.players[slot].progress.story_seen |= 1 << command.part;
}

Verdict check(const Realm& /*realm*/, Slot /*slot*/, const LookAround& /*command*/) {
    return {};
}

void apply(Realm& /*realm*/, Slot /*slot*/, const LookAround& /*command*/) {}

void set_date(Realm& realm, UnixMillis now) {
    realm.now = bounded(now / minute_ms);
    for (Strategist& player : realm.players) {
        grow_garden(player.progress, realm.tuning(), realm.now);
    }
}

} // namespace chalkade::bloom::rules
