#include "common/games/pizza/rules/shots.hpp"

#include "common/games/pizza/rules/health.hpp"
#include "common/games/pizza/rules/hits.hpp"

namespace chalkade::pizza::rules {
namespace {

constexpr Length shot_radius = 4 * pixel;
constexpr Length bullet_reach = mage_radius + pixel;
/// Of the list of shots, this much is kept for the monsters.
constexpr std::size_t room_for_bullets = 120;
constexpr std::int32_t steps_between_turns = 3;
constexpr Length homing_range = 6 * body;
constexpr Length leap_range = 6 * body;
constexpr std::int32_t leap_life = 20;
constexpr std::int32_t splinter_life = 18;
constexpr std::int32_t splinter_spread = 26;
constexpr Length arc_range = 3 * body;
constexpr std::uint32_t arc_percent = 25;
constexpr TrackTolerance tolerance{2 * pixel, 3, 6 * pixel};

void add_shot(Squad& squad, Shot shot) {
    World& world = squad.world;
    if (world.shots.size() + room_for_bullets < squad.most_shots()) {
        shot.id = ++world.last_shot;
        shot.track = course_of(shot.at, shot.velocity, world.step);
        world.shots.push_back(shot);
    }
}

void note_passed(std::array<std::int32_t, 4>& passed, const Monster& monster) {
    passed = {monster.id, passed[0], passed[1], passed[2]};
}

Length speed_of(const Squad& squad, const Shot& shot) {
    return squad.tuning().spells[index_of(shot.spell)].speed;
}

void split(Squad& squad, const Shot& shot, std::int32_t splinters) {
    const Heading ahead = heading_of(shot.velocity);
    for (std::int32_t index = 0; index < splinters; ++index) {
        const std::int32_t turn = (2 * index + 1 - splinters) * splinter_spread / 2;
        Shot splinter = shot;
        splinter.velocity = towards(static_cast<Heading>(ahead + turn), speed_of(squad, shot));
        splinter.life = splinter_life;
        splinter.damage = (shot.damage + 1) / 2;
        splinter.pierces = squad.strength(squad.mage(shot.caster), Ability::pierce);
        splinter.small = true;
        splinter.returning = false;
        add_shot(squad, splinter);
    }
}

void arc(Squad& squad, Mage& by, const Monster& first, std::int32_t damage) {
    std::array<std::int32_t, 4> passed{first.id};
    Spot from = first.at;
    for (std::int32_t left = squad.strength(by, Ability::lightning); left > 0; --left) {
        Monster* next = nearest_monster(squad, from, arc_range, passed);
        if (next == nullptr) {
            return;
        }
        squad.show({.kind = Event::Kind::arc, .at = from, .to = next->at});
        strike(squad, by, *next, damage);
        note_passed(passed, *next);
        from = next->at;
    }
}

void fly_on(Squad& squad, Shot& shot) {
    if (shot.pierces > 0) {
        --shot.pierces;
        return;
    }
    const Monster* next =
        shot.leaps > 0 ? nearest_monster(squad, shot.at, leap_range, shot.passed) : nullptr;
    if (next == nullptr) {
        shot.returning = shot.spell == Spell::cutter && !shot.small;
        shot.life = shot.returning ? shot.life : 0;
        return;
    }
    --shot.leaps;
    shot.life = leap_life;
    shot.velocity = resized(next->at - shot.at, speed_of(squad, shot));
    shot.track = course_of(shot.at, shot.velocity, squad.world.step);
}

void hit(Squad& squad, Shot& shot, Monster& monster) {
    Mage& by = squad.mage(shot.caster);
    note_passed(shot.passed, monster);
    strike(squad, by, monster, shot.damage);
    if (Length radius = squad.strength(by, Ability::explode) * pixel; radius > 0) {
        radius = shot.small ? radius * 2 / 3 : radius;
        squad.show({.kind = Event::Kind::explosion, .at = shot.at, .amount = radius});
        blast(squad, by, shot.at, radius, (shot.damage * 2 + 4) / 5);
    }
    if (squad.strength(by, Ability::lightning) > 0 && squad.random.chance(arc_percent)) {
        arc(squad, by, monster, shot.damage);
    }
    if (!shot.small) {
        split(squad, shot, squad.strength(by, Ability::split));
    }
    fly_on(squad, shot);
}

void steer(Squad& squad, Shot& shot) {
    const Mage& by = squad.mage(shot.caster);
    const SpellStats& stats = squad.tuning().spells[index_of(shot.spell)];
    if (shot.spell == Spell::cutter && !shot.small && !shot.returning &&
        shot.life <= stats.life * 2 / 3) {
        shot.returning = true;
        shot.passed = {};
    }
    if (shot.returning) {
        shot.velocity = resized(by.life.stride.at - shot.at, stats.speed);
        shot.life = within(by.life.stride.at, shot.at, body) ? 0 : shot.life;
        return;
    }
    const std::int32_t sharpest = squad.strength(by, Ability::homing);
    if (const Monster* target =
            sharpest > 0 ? nearest_monster(squad, shot.at, homing_range, shot.passed) : nullptr) {
        const Heading now = heading_of(shot.velocity);
        const std::int32_t turn = (heading_of(target->at - shot.at) - now + 384) % 256 - 128;
        shot.velocity =
            towards(static_cast<Heading>(now + std::clamp(turn, -sharpest, sharpest)), stats.speed);
    }
}

void move_spell(Squad& squad, Shot& shot) {
    if ((shot.id + squad.world.step) % steps_between_turns == 0) {
        steer(squad, shot);
    }
    Monster* touched = nullptr;
    squad.grid.around(shot.at, shot_radius, [&](std::size_t index) {
        Monster& monster = squad.world.monsters[index];
        if (monster.health > 0 &&
            std::count(shot.passed.begin(), shot.passed.end(), monster.id) == 0) {
            touched = &monster;
        }
        return touched == nullptr;
    });
    if (touched != nullptr) {
        hit(squad, shot, *touched);
    }
}

void move_bullet(Squad& squad, Shot& bullet) {
    for (Mage& mage : squad.mages) {
        if (exposed(squad, mage) && within(bullet.at, mage.life.stride.at, bullet_reach)) {
            hurt(squad, mage);
            bullet.life = 0;
            return;
        }
    }
}

} // namespace

void shoot(Squad& squad, const Mage& by, Spot from, Heading heading, std::int32_t count,
           std::int32_t apart) {
    const Spell spell = by.progress.spell;
    const SpellStats& stats = squad.tuning().spells[index_of(spell)];
    for (std::int32_t index = 0; index < count; ++index) {
        const auto way = static_cast<Heading>(heading + (2 * index + 1 - count) * apart / 2);
        add_shot(squad, {.caster = by.slot_in(squad.mages),
                         .spell = spell,
                         .at = from,
                         .velocity = towards(way, stats.speed),
                         .life = stats.life,
                         .damage = squad.empowered(by, stats.damage),
                         .pierces = stats.pierces + squad.strength(by, Ability::pierce),
                         .leaps = squad.strength(by, Ability::ricochet)});
    }
}

void move_shots(Squad& squad) {
    World& world = squad.world;
    // Splinters join the list meanwhile, and start in the next step, as do this step's casts.
    for (std::size_t index = 0, count = world.shots.size(); index < count; ++index) {
        Shot& shot = world.shots[index];
        shot.at = shot.at + shot.velocity;
        --shot.life;
        if (shot.caster == Shot::hostile) {
            move_bullet(squad, shot);
        } else {
            move_spell(squad, shot);
        }
        follow(shot.track, course_of(shot.at, shot.velocity, world.step), tolerance);
    }
    std::erase_if(world.shots, [](const Shot& shot) { return shot.life <= 0; });
}

} // namespace chalkade::pizza::rules
