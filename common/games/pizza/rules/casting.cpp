#include "common/games/pizza/rules/casting.hpp"

#include "common/games/pizza/rules/hits.hpp"
#include "common/games/pizza/rules/shots.hpp"

namespace chalkade::pizza::rules {
namespace {

/// No further than a phone shows.
constexpr Length auto_aim_range = 9 * body;
constexpr std::int32_t shots_apart = 6;
constexpr std::int32_t cast_pose_steps = 12;

constexpr Length leaf_radius = 7 * pixel;
constexpr std::int32_t leaf_damage = 12;
constexpr std::int32_t steps_between_cuts = 4;
constexpr std::int32_t nova_damage = 18;
constexpr std::int32_t steps_between_novas = 4 * steps_per_second;
constexpr std::int32_t steps_between_familiar_casts = 24;
constexpr Length meteor_radius = body * 5 / 2;
constexpr std::int32_t meteor_damage = 55;
constexpr Length fire_radius = 13 * pixel;
constexpr std::int32_t fire_damage = 9;
constexpr std::int32_t steps_between_scorches = 8;

void cast_spell(Squad& squad, Mage& mage) {
    Life& life = mage.life;
    bool fires = mage.controls.fire || life.tapped;
    if (mage.controls.auto_aim && !fires) {
        if (const Monster* target = nearest_monster(squad, life.stride.at, auto_aim_range)) {
            life.aim = heading_of(target->at - life.stride.at);
            fires = true;
        }
    } else {
        life.aim = mage.controls.aim;
    }
    if (life.cast_wait > 0) {
        life.cast_wait -=
            100 + squad.strength(mage, Ability::rapid) + squad.strength(mage, Talent::haste);
    }
    if (!fires || life.cast_wait > 0) {
        return;
    }
    const SpellStats& stats = squad.tuning().spells[index_of(mage.progress.spell)];
    life.cast_wait += stats.every * 100;
    life.casting_until = squad.world.step + cast_pose_steps;
    life.tapped = false;
    const std::int32_t twins = squad.strength(mage, Ability::twin) * ((stats.shots + 2) / 3);
    shoot(squad, mage, life.stride.at, life.aim, stats.shots + twins, shots_apart);
    shoot(squad, mage, life.stride.at, static_cast<Heading>(life.aim + 128),
          squad.strength(mage, Ability::rear_guard), 2 * shots_apart);
}

bool add_hazard(Squad& squad, const Mage& mage, Hazard hazard) {
    if (squad.world.hazards.size() >= most_hazards) {
        return false;
    }
    hazard.caster = mage.slot_in(squad.mages);
    squad.world.hazards.push_back(hazard);
    return true;
}

void use_dash(Squad& squad, const Mage& mage) {
    const Stride& stride = mage.life.stride;
    const std::int32_t burns = squad.strength(mage, Ability::fire_trail);
    if (burns > 0 && stride.dashing % 2 == 1 &&
        add_hazard(squad, mage, {.at = stride.at, .until = squad.world.step + burns})) {
        squad.show({.kind = Event::Kind::fire, .at = stride.at, .amount = burns});
    }
    if (const std::int32_t shots = squad.strength(mage, Ability::storm_dash);
        shots > 0 && stride.dashing == 1) {
        shoot(squad, mage, stride.at, stride.heading, shots, 256 / shots);
    }
}

void call_meteor(Squad& squad, const Mage& mage) {
    const Spot near =
        mage.life.stride.at + towards(static_cast<Heading>(squad.random.below(256)), 4 * body);
    const Monster* target = nearest_monster(squad, near, 6 * body);
    if (target == nullptr) {
        return;
    }
    const Spot at = target->at + target->velocity * meteor_steps;
    if (add_hazard(squad, mage, {true, at, squad.world.step + meteor_steps})) {
        squad.show({.kind = Event::Kind::meteor, .at = at, .amount = meteor_radius});
    }
}

void use_auras(Squad& squad, Mage& mage) {
    const std::int32_t step = squad.world.step;
    const Spot at = mage.life.stride.at;
    const std::int32_t leaves = squad.strength(mage, Ability::orbit);
    for (std::int32_t leaf = 0; leaf < leaves && step % steps_between_cuts == 0; ++leaf) {
        blast(squad, mage, orb_at(at, leaf, leaves, step), leaf_radius,
              squad.empowered(mage, leaf_damage));
    }
    if (const Length radius = squad.strength(mage, Ability::nova) * pixel;
        radius > 0 && step % steps_between_novas == 0) {
        shock_wave(squad, mage, radius, squad.empowered(mage, nova_damage));
    }
    if (const std::int32_t every = squad.strength(mage, Ability::meteor);
        every > 0 && step % every == 0) {
        call_meteor(squad, mage);
    }
    for (std::int32_t pot = 0; pot < squad.strength(mage, Ability::familiar); ++pot) {
        const Spot from = familiar_at(at, pot, step);
        const bool due = (step + 8 * pot) % steps_between_familiar_casts == 0;
        if (const Monster* target = due ? nearest_monster(squad, from, auto_aim_range) : nullptr) {
            shoot(squad, mage, from, heading_of(target->at - from));
        }
    }
}

void work_hazards(Squad& squad) {
    const std::int32_t step = squad.world.step;
    for (const Hazard& hazard : squad.world.hazards) {
        Mage& by = squad.mage(hazard.caster);
        if (hazard.meteor && step == hazard.until) {
            blast(squad, by, hazard.at, meteor_radius, squad.empowered(by, meteor_damage));
        } else if (!hazard.meteor && step % steps_between_scorches == 0) {
            blast(squad, by, hazard.at, fire_radius, squad.empowered(by, fire_damage));
        }
    }
    std::erase_if(squad.world.hazards, [&](const Hazard& hazard) { return step >= hazard.until; });
}

} // namespace

void cast_spells(Squad& squad) {
    for (Mage& mage : squad.mages) {
        if (mage.active()) {
            cast_spell(squad, mage);
            use_dash(squad, mage);
            use_auras(squad, mage);
        }
    }
    work_hazards(squad);
}

} // namespace chalkade::pizza::rules
