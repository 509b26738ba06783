#include "common/games/pizza/rules/projection.hpp"

#include "common/games/pizza/rules/hall.hpp"
#include "common/games/pizza/rules/health.hpp"
#include "common/games/pizza/rules/pickups.hpp"
#include "common/games/pizza/rules/runs.hpp"
#include "common/games/pizza/rules/upgrades.hpp"

namespace chalkade::pizza::rules {
namespace {

std::int32_t whole_seconds(std::int32_t steps) {
    return (std::max(steps, 0) + steps_per_second - 1) / steps_per_second;
}

MageSeen mage_seen(const Squad& squad, const Mage& mage, const Mage& viewer) {
    const Life& life = mage.life;
    MageSeen seen{.spell = mage.progress.spell, .connected = mage.connected, .ready = mage.ready};
    if (viewer.in_hall) {
        return seen;
    }
    seen.stride = &mage == &viewer
                      ? life.stride
                      : Stride{life.stride.at, life.stride.velocity, life.stride.dashing};
    seen.aim = life.aim;
    seen.health = life.health;
    seen.full_health = squad.full_health(mage);
    if (squad.phase == Phase::choosing) {
        seen.ready = !life.upgrade || life.upgrade->state == Choice::State::done;
    }
    seen.casting = life.casting_until > squad.world.step;
    seen.shielded = shielded(squad, mage);
    seen.safe_until = life.safe_until;
    seen.revived = life.revival * 100 / revival_steps;
    seen.orbs = squad.strength(mage, Ability::orbit);
    seen.familiars = squad.strength(mage, Ability::familiar);
    return seen;
}

Hall hall_of(const Squad& squad, const Progress& progress) {
    Hall hall{.fragments = progress.fragments, .runs = progress.runs};
    if (squad.in_run()) {
        return hall;
    }
    hall.stardust = progress.stardust;
    for (std::uint8_t talent = 0; talent < talent_count; ++talent) {
        hall.talents[talent] = lore_of(squad.tuning(), progress, Talent{talent});
    }
    for (std::uint8_t spell = 0; spell < spell_count; ++spell) {
        hall.spells[spell] = lore_of(squad.tuning(), progress, Spell{spell});
    }
    hall.spell = progress.spell;
    hall.wins = progress.wins;
    hall.opening_seen = progress.opening_seen;
    hall.high_scores = progress.high_scores;
    return hall;
}

Choice choice_of(const Squad& squad, const Mage& viewer) {
    const std::optional<Upgrade>& upgrade = viewer.life.upgrade;
    Choice choice{.number = squad.world.upgrades,
                  .state = upgrade ? upgrade->state : Choice::State::done,
                  .rerolls = viewer.life.rerolls};
    if (choice.state == Choice::State::picking) {
        choice.offered.assign(upgrade->offered.begin(), upgrade->offered.end());
    } else if (upgrade && choice.state != Choice::State::asked) {
        choice.taken = upgrade->taken;
    }
    if (upgrade_is_timed(squad)) {
        choice.seconds_left =
            whole_seconds(squad.lesson.choice_seconds * steps_per_second - squad.world.waited);
    }
    return choice;
}

void add_crowds(const Squad& squad, const Mage& viewer, Run& run) {
    const World& world = squad.world;
    const Spot eye = viewer.life.stride.at;
    run.monsters.reserve(world.monsters.size());
    for (const Monster& monster : world.monsters) {
        if (in_sight(eye, monster.at)) {
            run.monsters.push_back({monster.id, monster.kind, monster.track, monster.doing,
                                    monster.intent, monster.burning_until > world.step,
                                    monster.chilled_until > world.step, monster.damage});
        }
    }
    for (const Shot& shot : world.shots) {
        if (!in_sight(eye, shot.at)) {
            continue;
        }
        ShotSeen& seen = run.shots.emplace_back(
            ShotSeen{.id = shot.id, .spell = shot.spell, .track = shot.track, .small = shot.small});
        if (shot.caster != Shot::hostile) {
            seen.caster = shot.caster;
            seen.homing = squad.strength(squad.mage(shot.caster), Ability::homing) > 0;
            seen.explosive = squad.strength(squad.mage(shot.caster), Ability::explode) > 0;
        }
    }
    for (PickupSeen pickup : world.pickups) {
        if (is_fragment(pickup) && viewer.progress.fragments % 2 == 1) {
            pickup.kind = PickupSeen::Kind::glyph;
        }
        if (is_fragment(pickup) || in_sight(eye, pickup.at)) {
            run.pickups.push_back(pickup);
        }
    }
    for (const Event& event : world.events) {
        if (event.kind >= Event::Kind::fell || in_sight(eye, event.at)) {
            run.events.push_back(event);
        }
    }
}

} // namespace

Scene scene_of(const Squad& squad, const Mage& viewer) {
    Scene scene{.phase = viewer.in_hall ? Phase::hall : squad.phase,
                .slot = viewer.slot_in(squad.mages),
                .hall = hall_of(squad, viewer.progress)};
    for (const Mage& mage : squad.mages) {
        scene.mages.push_back(mage_seen(squad, mage, viewer));
    }
    if (waits_to_start(squad)) {
        scene.seconds_to_start = whole_seconds(longest_wait_to_start - squad.waited_to_start);
    }
    if (viewer.in_hall) {
        return scene;
    }
    const World& world = squad.world;
    scene.run = {.number = world.number,
                 .field_seed = world.field_seed,
                 .step = world.step,
                 .swarm = squad.lesson.swarm > 0,
                 .score = score_of(squad, viewer),
                 .purse = world.purse,
                 .coins_needed = coins_needed(squad),
                 .ranks = viewer.life.ranks,
                 .new_fragments = viewer.life.new_fragments,
                 .stardust = viewer.life.stardust,
                 .place = viewer.life.place};
    if (squad.phase == Phase::choosing) {
        scene.run.choice = choice_of(squad, viewer);
    }
    add_crowds(squad, viewer, scene.run);
    return scene;
}

Outcome outcome_of(const Squad& squad, const Mage& mage) {
    if (!mage.life.took_part) {
        return {};
    }
    const World& world = squad.world;
    Outcome outcome{.run = static_cast<std::uint32_t>(world.number),
                    .level = "ritual",
                    .finished = !squad.in_run(),
                    .won = has_won(squad, mage),
                    .score = score_of(squad, mage).total(),
                    .steps_done = static_cast<std::uint32_t>(std::min(world.step, run_steps) /
                                                             steps_per_second),
                    .steps = run_steps / steps_per_second,
                    .stats = {{"clock_ms", std::int64_t{world.step} * 1000 / steps_per_second},
                              {"coins", world.coins},
                              {"health", mage.life.health},
                              {"upgrades", world.upgrades}}};
    for (std::size_t level = 0; level < world.kills.size(); ++level) {
        outcome.stats["kills." + std::to_string(level + 1)] = world.kills[level];
    }
    return outcome;
}

} // namespace chalkade::pizza::rules
