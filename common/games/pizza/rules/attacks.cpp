#include "common/games/pizza/rules/attacks.hpp"

#include "common/games/pizza/rules/spawning.hpp"

namespace chalkade::pizza::rules {
namespace {

struct Attack {
    /// 0 for a monster that has none.
    Length range = 0;
    std::int32_t signal_steps = 0;
    std::int32_t rest_steps = 0;
    Length rush_speed = 0;
    std::int32_t rush_steps = 0;
};

/// By `MonsterKind`.
constexpr std::array<Attack, monster_kinds> attacks{{
    {},
    {},
    {9 * body, 14, 70, 50, 22},
    {6 * body, 24, 110, 86, 20},
    {9 * body, 20, 85},
    {8 * body, 28, 150},
    {12 * body, 32, 170},
    {10 * body, 24, 190},
    {},
}};

constexpr Length bullet_speed = 36;
constexpr std::int32_t bullet_life = 4 * steps_per_second;
constexpr std::int32_t ring_bullets = 8;
constexpr std::int32_t crumbs_summoned = 3;
constexpr Length teleport_distance = 4 * body;

void spit(Squad& squad, Spot from, Heading heading) {
    World& world = squad.world;
    if (world.shots.size() < squad.most_shots()) {
        const Spot velocity = towards(heading, bullet_speed);
        world.shots.push_back({.id = ++world.last_shot,
                               .at = from,
                               .velocity = velocity,
                               .life = bullet_life,
                               .track = course_of(from, velocity, world.step)});
    }
}

void unleash(Squad& squad, Monster& monster) {
    const Heading heading = heading_of(monster.intent - monster.at);
    if (monster.kind == MonsterKind::funghi) {
        spit(squad, monster.at, heading);
    } else if (monster.kind == MonsterKind::diavola) {
        for (std::int32_t bullet = 0; bullet < ring_bullets; ++bullet) {
            spit(squad, monster.at, static_cast<Heading>(heading + bullet * 256 / ring_bullets));
        }
    } else if (monster.kind == MonsterKind::four_cheese) {
        squad.show({.kind = Event::Kind::teleport, .at = monster.at, .to = monster.intent});
        monster.at = monster.intent;
    } else if (monster.kind == MonsterKind::hawaiian) {
        squad.show({.kind = Event::Kind::summon, .at = monster.at});
        for (std::int32_t crumb = 0; crumb < crumbs_summoned; ++crumb) {
            const auto way = static_cast<Heading>(heading + 128 + (crumb - 1) * 64);
            add_monster(squad, MonsterKind::crumb, monster.at + towards(way, body));
        }
    }
}

} // namespace

bool signal_attack(Squad& squad, Monster& monster, Spot prey) {
    const Attack& attack = attacks[index_of(monster.kind)];
    const std::int32_t step = squad.world.step;
    if (attack.range == 0 || step < monster.until || !within(monster.at, prey, attack.range)) {
        return false;
    }
    if (monster.kind == MonsterKind::four_cheese) {
        const auto side = static_cast<Heading>(squad.random.below(256));
        prey = squad.field().pushed_out(prey + towards(side, teleport_distance),
                                        radius_of(monster.kind));
    }
    monster.doing = Doing::signalling;
    monster.until = step + attack.signal_steps;
    monster.intent = snapped(prey);
    monster.velocity = {};
    monster.track = course_of(monster.at, {}, step);
    return true;
}

void carry_on_attack(Squad& squad, Monster& monster) {
    const Attack& attack = attacks[index_of(monster.kind)];
    const std::int32_t step = squad.world.step;
    if (step < monster.until) {
        return;
    }
    if (monster.doing == Doing::signalling && attack.rush_steps > 0) {
        const Length speed = attack.rush_speed * (monster.chilled_until > step ? 2 : 3) / 3;
        monster.doing = Doing::rushing;
        monster.until = step + attack.rush_steps;
        monster.velocity = resized(monster.intent - monster.at, speed);
    } else {
        unleash(squad, monster);
        monster.doing = Doing::walking;
        monster.until = step + attack.rest_steps + squad.random.between(0, steps_per_second);
        monster.velocity = {};
    }
    monster.track = course_of(monster.at, monster.velocity, step);
}

} // namespace chalkade::pizza::rules
