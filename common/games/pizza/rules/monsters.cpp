#include "common/games/pizza/rules/monsters.hpp"

#include "common/games/pizza/rules/attacks.hpp"

#include <cstdlib>

namespace chalkade::pizza::rules {
namespace {

/// Each monster chooses its way this seldom, which also keeps its track straight.
constexpr std::int32_t steps_between_choices = 4;
constexpr int most_neighbours = 6;
constexpr Length funghi_distance = 7 * body;
constexpr Length shove_speed = 5 * pixel;
constexpr std::int32_t shove_steps = 8;
constexpr TrackTolerance tolerance{3 * pixel, 14, 9 * pixel};

Spot sideways(Spot way) {
    return {-way.y, way.x};
}

Spot hunting_way(const Monster& monster, Spot to_prey, Length speed, std::int32_t step) {
    const Spot ahead = resized(to_prey, speed);
    const Spot aside = sideways(ahead) * (monster.id % 2 == 0 ? 1 : -1);
    if (monster.kind == MonsterKind::funghi && within(to_prey, {}, funghi_distance)) {
        return aside * 2 / 3;
    }
    if (monster.kind == MonsterKind::hawaiian) {
        return (ahead + aside * ((step / 20 + monster.id) % 2 == 0 ? 1 : -1)) * 3 / 4;
    }
    return ahead;
}

/// Along the side of an obstacle that lies just ahead.
Spot round_obstacles(const Field& field, const Monster& monster, Spot way) {
    const std::optional<Obstacle> obstacle = field.obstacle_by(monster.at);
    if (!obstacle ||
        !within(monster.at, obstacle->at, obstacle->radius + radius_of(monster.kind) + body / 2)) {
        return way;
    }
    const Spot inward = obstacle->at - monster.at;
    if (inward.x * way.x + inward.y * way.y <= 0) {
        return way;
    }
    const Spot along = resized(sideways(inward), length_of(way));
    return along.x * way.x + along.y * way.y >= 0 ? along : along * -1;
}

/// Away from the neighbours that it overlaps.
Spot elbow_room(const Squad& squad, const Monster& monster) {
    const Length radius = radius_of(monster.kind);
    Spot push;
    int left = most_neighbours;
    squad.grid.around(monster.at, radius, [&](std::size_t index) {
        const Monster& other = squad.world.monsters[index];
        if (other.id == monster.id) {
            return true;
        }
        const Spot away = other.at == monster.at ? Spot{monster.id < other.id ? 1 : -1, 0}
                                                 : monster.at - other.at;
        const Length x = std::abs(away.x);
        const Length y = std::abs(away.y);
        const Length roughly = std::max(x, y) + std::min(x, y) * 3 / 8;
        push = push + away * std::max(radius + radius_of(other.kind) - roughly, 0) / roughly;
        return --left > 0;
    });
    return push / steps_between_choices;
}

void choose_way(const Squad& squad, Monster& monster, const Mage* prey) {
    const std::int32_t step = squad.world.step;
    Length speed =
        squad.tuning().monsters[index_of(monster.kind)].speed * squad.minute().speed_percent / 100;
    speed = monster.chilled_until > step ? speed * 55 / 100 : speed;
    Spot way;
    if (prey != nullptr) {
        way = hunting_way(monster, prey->life.stride.at - monster.at, speed, step);
    }
    way = round_obstacles(squad.field(), monster, way) + elbow_room(squad, monster);
    if (!within(way, {}, speed * 5 / 4)) {
        way = resized(way, speed * 5 / 4);
    }
    monster.velocity = way + (monster.velocity - way) / 3;
}

} // namespace

void move_monsters(Squad& squad) {
    World& world = squad.world;
    const Field field = squad.field();
    squad.grid.clear();
    for (Monster& monster : world.monsters) {
        const Length radius = radius_of(monster.kind);
        monster.at = field.pushed_out(monster.at + monster.velocity, radius);
        squad.grid.add(monster.at, radius);
    }
    squad.grid.sort();
    // Summoned ones join the list meanwhile, and start in the next step.
    for (std::size_t index = 0, count = world.monsters.size(); index < count; ++index) {
        Monster& monster = world.monsters[index];
        const bool its_turn = (monster.id + world.step) % steps_between_choices == 0;
        if (monster.shoved_until == world.step) {
            monster.velocity = {};
        }
        if (monster.doing != Doing::walking) {
            carry_on_attack(squad, monster);
        } else if (its_turn && monster.shoved_until <= world.step) {
            const Mage* prey = squad.prey_near(monster.at);
            if (prey == nullptr || !signal_attack(squad, monster, prey->life.stride.at)) {
                choose_way(squad, monster, prey);
            }
        }
        const Track course = course_of(monster.at, monster.velocity, world.step);
        const bool sets_off = monster.track.dx == 0 && monster.track.dy == 0 && its_turn &&
                              monster.velocity != Spot{};
        if (sets_off) {
            monster.track = course;
        }
        follow(monster.track, course, tolerance);
    }
}

void shove(Monster& monster, Spot from, std::int32_t step) {
    monster.velocity = resized(monster.at - from, shove_speed);
    monster.shoved_until = step + shove_steps;
    if (monster.doing != Doing::walking) {
        monster.doing = Doing::walking;
        monster.until = step + steps_per_second;
    }
    monster.track = course_of(monster.at, monster.velocity, step);
}

} // namespace chalkade::pizza::rules
