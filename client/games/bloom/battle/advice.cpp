#include "client/games/bloom/battle/advice.hpp"

#include "client/games/bloom/battle/hand.hpp"
#include "client/games/bloom/battle/pins.hpp"
#include "common/core/enums.hpp"
#include "common/games/bloom/level/stats.hpp"

#include <algorithm>

namespace chalkade::bloom::battle {
namespace {

using Step = Plan::Step;

constexpr float reaction_seconds = 1.8F;
constexpr std::int32_t guided_waves = 2;

/// The first of the player's own towers that is as wanted, or null.
template <typename Wanted>
const TowerSeen* own_tower(const RunSeen& run, Wanted wanted) {
    const auto found =
        std::find_if(run.towers.begin(), run.towers.end(),
                     [&](const TowerSeen& each) { return each.mine && wanted(each); });
    return found != run.towers.end() ? &*found : nullptr;
}

bool affords(const RunSeen& run, std::int32_t price) {
    return price > 0 && price <= run.flowers;
}

const TowerSeen* tower_to_mend(const RunSeen& run) {
    const TowerSeen* infected =
        own_tower(run, [&run](const TowerSeen& each) { return affords(run, each.purify_price); });
    return infected != nullptr ? infected : own_tower(run, [&run](const TowerSeen& each) {
        return affords(run, each.repair_price);
    });
}

} // namespace

std::optional<Strain> strain_weak_to(Ammo ammo) {
    if (ammo == Ammo::water) {
        return std::nullopt;
    }
    return enum_up_to(Strain::pollen, number_in(ammo) - 1);
}

Ammo ammo_against(Strain strain) {
    return enum_up_to(Ammo::bees, number_in(strain) + 1);
}

Adviser::Adviser(const Battle& battle, const Plan& plan)
    : battle_(battle), plan_(plan), first_towers_(battle.run().towers.size()),
      last_health_(battle.run().health()) {}

void Adviser::update(float elapsed) {
    const RunSeen& run = battle_.run();
    since_joy_ += elapsed;
    since_fright_ += elapsed;
    mended_ = mended_ || (plan_.step() == Step::inspecting && run.health() > last_health_);
    last_health_ = run.health();
    for (const BloomerSeen& bloomer : run.bloomers) {
        met_.insert(bloomer.kind);
    }
}

void Adviser::react(const Event& event) {
    if (event.kind == Event::Kind::combo ||
        (event.kind == Event::Kind::defeated && event.amount > 0)) {
        since_joy_ = event.kind == Event::Kind::combo ? 0 : std::min(since_joy_, 1.2F);
    } else if (event.kind == Event::Kind::infected ||
               (event.kind == Event::Kind::bitten && event.tower == 0)) {
        since_fright_ = 0;
    }
}

bool Adviser::teaching() const {
    return battle_.run().kind == RunKind::level && battle_.run().level == 0;
}

/// A room can start at any level, so its pupils may never have seen the tutorial.
bool Adviser::guiding() const {
    const RunSeen& run = battle_.run();
    const bool new_to_it = run.number == 1 || (run.kind == RunKind::level && run.level == 1);
    return teaching() || (new_to_it && run.wave < guided_waves);
}

/// The tray for as long as the flowers last, since a single tower loses the first wave.
std::string Adviser::next_control() const {
    const RunSeen& run = battle_.run();
    for (const TowerOffer& offer : run.shop.towers) {
        if (affords(run, offer.price)) {
            return tray_id(offer.kind);
        }
    }
    return "start-wave";
}

bool Adviser::can_build() const {
    const RunSeen& run = battle_.run();
    return std::any_of(run.shop.towers.begin(), run.shop.towers.end(),
                       [&run](const TowerOffer& offer) { return affords(run, offer.price); });
}

Advice Adviser::say(std::string_view key, Stance stance, std::string points_at) const {
    return {battle_.tr(key), stance, std::move(points_at)};
}

std::optional<Plea> partners_plea(const Scene& scene) {
    for (std::size_t slot = 0; slot < scene.players.size(); ++slot) {
        const Player& partner = scene.players[slot];
        if (static_cast<std::int32_t>(slot) != scene.slot && partner.connected &&
            (partner.wants_restart || partner.wants_to_leave)) {
            return partner.wants_restart ? Plea::restart : Plea::leave;
        }
    }
    return std::nullopt;
}

Advice Adviser::advice() const {
    if (const auto plea = partners_plea(battle_.scene); plea && plan_.step() == Step::idle) {
        return say(plea == Plea::restart ? "bloom.advice.partner_restart"
                                         : "bloom.advice.partner_leave",
                   Stance::watching);
    }
    if (!battle_.planning()) {
        return about_battle();
    }
    if (plan_.step() == Step::placing || plan_.step() == Step::building) {
        return about_placing();
    }
    if (plan_.step() == Step::targeting) {
        return about_targets();
    }
    if (const std::optional<Advice> aiming = about_aiming()) {
        return *aiming;
    }
    const auto slot = static_cast<std::size_t>(battle_.scene.slot);
    if (slot < battle_.scene.players.size() && battle_.scene.players[slot].ready) {
        return say("bloom.advice.waiting", Stance::watching);
    }
    if (teaching()) {
        return lesson();
    }
    Advice advice = hint();
    if (guiding() && advice.points_at.empty()) {
        advice.points_at = next_control();
    }
    return advice;
}

Advice Adviser::about_placing() const {
    if (const std::optional<Obstacle> obstacle = plan_.obstacle()) {
        return {words_for(battle_, *obstacle), Stance::worried, {}, true};
    }
    const bool first = guiding() && battle_.run().towers.size() <= first_towers_;
    return say("bloom.advice.place", Stance::pointing, first ? "place-1" : "");
}

Advice Adviser::about_targets() const {
    if (plan_.missed()) {
        return {words_for(battle_, plan_.missed()->second), Stance::worried, {}, true};
    }
    return say(aimed_by_function(plan_.tower()->kind) ? "bloom.advice.target" : "bloom.advice.spot",
               Stance::pointing, guiding() ? "target-1" : "");
}

Advice Adviser::about_battle() const {
    const RunSeen& run = battle_.run();
    if (battle_.phase() != Phase::wave) {
        return {{}, battle_.phase() == Phase::won ? Stance::cheering : Stance::sad};
    }
    if (since_fright_ < reaction_seconds) {
        return say("bloom.advice.hold_on", Stance::worried);
    }
    const bool danger = run.health() * 3 < run.full_health() || run.castle * 3 < castle_health;
    const Stance stance = since_joy_ < reaction_seconds ? Stance::cheering
                          : danger                      ? Stance::worried
                                                        : Stance::watching;
    return teaching() && run.wave == 0 ? say("bloom.advice.watch", stance) : Advice{{}, stance};
}

std::optional<Advice> Adviser::about_aiming() const {
    const TowerSeen* unaimed = own_tower(
        battle_.run(), [](const TowerSeen& each) { return !each.aim && !each.infected(); });
    if (unaimed == nullptr) {
        return std::nullopt;
    }
    const std::string name = battle_.name("bloom.tower.", unaimed->kind);
    const std::string control = plan_.tower() == unaimed ? "re-aim" : tower_id(*unaimed);
    return Advice{battle_.tr("bloom.advice.aim", {{"tower", name}}), Stance::pointing,
                  guiding() ? control : ""};
}

Advice Adviser::lesson() const {
    const RunSeen& run = battle_.run();
    const bool in_panel = plan_.step() != Step::idle;
    if (run.wave > 0 && run.towers.size() <= first_towers_ && can_build()) {
        return say("bloom.advice.build", Stance::pointing,
                   in_panel ? "cancel" : tray_id(run.shop.towers.front().kind));
    }
    const TowerSeen* hurt = tower_to_mend(run);
    if (hurt != nullptr && (hurt->infected() || !mended_)) {
        const std::string cure = hurt->infected() ? "purify" : "repair";
        return say(hurt->infected() ? "bloom.advice.purify" : "bloom.advice.repair",
                   Stance::pointing, plan_.tower() == hurt ? cure : tower_id(*hurt));
    }
    return say(run.wave == 0 ? "bloom.advice.start" : "bloom.advice.next_wave", Stance::pointing,
               in_panel && battle_.compact() ? "cancel" : "start-wave");
}

Advice Adviser::hint() const {
    const RunSeen& run = battle_.run();
    if (run.towers.empty()) {
        const bool shipped = run.kind == RunKind::level;
        return say(shipped ? "bloom.level_hint." + level_id(run.level) : "bloom.advice.build",
                   Stance::studying);
    }
    if (const TowerSeen* hurt = tower_to_mend(run); hurt != nullptr && hurt->infected()) {
        const std::string control = plan_.tower() == hurt ? "purify" : tower_id(*hurt);
        return say("bloom.advice.purify", Stance::worried, guiding() ? control : "");
    }
    for (const Forecast& coming : run.forecast) {
        if (coming.kind > BloomerKind::thorn && met_.count(coming.kind) == 0) {
            return {battle_.name("bloom.bloomer.", coming.kind) + ": " +
                        battle_.name("bloom.trait.", coming.kind),
                    is_boss(coming.kind) ? Stance::worried : Stance::studying};
        }
    }
    if (const std::optional<std::string> words = guiding() ? std::nullopt : shopping_hint()) {
        return {*words, Stance::studying};
    }
    return say(can_build() ? "bloom.advice.more" : "bloom.advice.next_wave", Stance::studying);
}

/// About the first thing on sale that the player could use, and hasn't tried in this run.
std::optional<std::string> Adviser::shopping_hint() const {
    const RunSeen& run = battle_.run();
    if (run.wave == 0) {
        return std::nullopt;
    }
    if (!own_tower(run, [](const TowerSeen& each) { return each.ammo != Ammo::water; })) {
        for (const Offer<Ammo>& offer : run.shop.ammo) {
            for (const Forecast& coming : run.forecast) {
                if (ammo_against(coming.strain) == offer.item && affords(run, offer.price)) {
                    return battle_.tr("bloom.advice.ammo",
                                      {{"ammo", battle_.name("bloom.ammo.", offer.item)},
                                       {"bloomer", battle_.name("bloom.bloomer.", coming.kind)}});
                }
            }
        }
    }
    if (!own_tower(run, [](const TowerSeen& each) { return each.rank > 1; }) &&
        own_tower(run,
                  [&run](const TowerSeen& each) { return affords(run, each.upgrade_price); })) {
        return battle_.tr("bloom.advice.upgrade");
    }
    if (run.wave <= guided_waves && run.traps.empty() && affords(run, run.shop.trap_price)) {
        return battle_.tr("bloom.advice.trap");
    }
    return std::nullopt;
}

} // namespace chalkade::bloom::battle
