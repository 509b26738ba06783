#include "common/games/pizza/rules/health.hpp"

#include "common/games/pizza/rules/hits.hpp"

namespace chalkade::pizza::rules {
namespace {

constexpr std::int32_t safety_after_hit = steps_per_second * 6 / 5;
constexpr std::int32_t safety_after_rising = 3 * steps_per_second;
constexpr Length revival_reach = 2 * body;
/// A graze is forgiven.
constexpr Length hurt_radius = mage_radius - 2 * pixel;
/// A hit throws the crowd back this far round, which leaves a way out.
constexpr Length flinch_radius = body * 3 / 2;
constexpr std::int32_t wrath_damage = 60;

void tell(Squad& squad, Event::Kind kind, const Mage& mage) {
    squad.show({.kind = kind, .at = mage.life.stride.at, .who = mage.slot_in(squad.mages)});
}

void rise(Squad& squad, Mage& mage, std::int32_t health) {
    mage.life.health = std::min(health, squad.full_health(mage));
    mage.life.revival = 0;
    mage.life.stride.still = false;
    keep_safe(squad, mage, safety_after_rising);
    tell(squad, Event::Kind::revived, mage);
    shock_wave(squad, mage, 4 * body, 0);
}

void fall(Squad& squad, Mage& mage) {
    Life& life = mage.life;
    const std::int32_t second_wind = squad.strength(mage, Talent::second_wind);
    if (second_wind > 0 && !life.has_risen) {
        life.has_risen = true;
        rise(squad, mage, second_wind);
        return;
    }
    life.stride.still = true;
    life.stride.velocity = {};
    tell(squad, Event::Kind::fell, mage);
}

void await_revival(Squad& squad, Mage& mage) {
    Life& life = mage.life;
    const Mage* helper = squad.prey_near(life.stride.at);
    const bool helped =
        helper != nullptr && within(helper->life.stride.at, life.stride.at, revival_reach);
    // What a friend has done fades slowly, so that they can dodge and come back.
    life.revival = helped ? life.revival + 1 : std::max(0, life.revival - squad.world.step % 2);
    if (life.revival >= revival_steps) {
        rise(squad, mage, (squad.full_health(mage) + 1) / 2);
    }
}

void feel_touches(Squad& squad, Mage& mage) {
    bool touched = false;
    squad.grid.around(mage.life.stride.at, hurt_radius, [&](std::size_t index) {
        Monster& monster = squad.world.monsters[index];
        touched = touched || monster.health > 0;
        // In a swarm they would heap up on a mage who can't fall, so they come round again.
        monster.health = squad.lesson.swarm > 0 ? 0 : monster.health;
        return true;
    });
    if (touched && exposed(squad, mage)) {
        hurt(squad, mage);
    }
}

} // namespace

bool exposed(const Squad& squad, const Mage& mage) {
    return mage.active() && mage.life.stride.dashing == 0 &&
           squad.world.step >= mage.life.safe_until;
}

bool shielded(const Squad& squad, const Mage& mage) {
    return squad.strength(mage, Ability::shield) > 0 && squad.world.step >= mage.life.shielded_from;
}

void hurt(Squad& squad, Mage& mage) {
    Life& life = mage.life;
    keep_safe(squad, mage, safety_after_hit);
    if (shielded(squad, mage)) {
        life.shielded_from = squad.world.step + squad.strength(mage, Ability::shield);
        tell(squad, Event::Kind::blocked, mage);
    } else {
        life.health -= squad.lesson.swarm > 0 ? 0 : 1;
        tell(squad, Event::Kind::hurt, mage);
    }
    const Length wrath = squad.strength(mage, Ability::wrath) * pixel;
    shock_wave(squad, mage, std::max(wrath, flinch_radius),
               wrath > 0 ? squad.empowered(mage, wrath_damage) : 0);
    if (life.health == 0) {
        fall(squad, mage);
    }
}

void heal(Squad& squad, Mage& mage, std::int32_t points) {
    if (mage.life.health > 0 && mage.life.health < squad.full_health(mage)) {
        mage.life.health = std::min(mage.life.health + points, squad.full_health(mage));
        tell(squad, Event::Kind::healed, mage);
    }
}

void keep_safe(const Squad& squad, Mage& mage, std::int32_t steps) {
    mage.life.safe_until = std::max(mage.life.safe_until, squad.world.step + steps);
}

void resolve_contacts(Squad& squad) {
    for (Mage& mage : squad.mages) {
        if (mage.active()) {
            feel_touches(squad, mage);
        } else if (mage.life.health == 0) {
            await_revival(squad, mage);
        }
    }
}

} // namespace chalkade::pizza::rules
