#include "common/games/pizza/bot/steering.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace chalkade::pizza {
namespace {

constexpr int ways = 16;
constexpr std::array<std::int32_t, 3> moments{4, 9, 16};
/// It starts to mind something this far from touching it.
constexpr Length comfort = 2 * body;
constexpr std::int64_t touch_cost = 4'000;
constexpr Length charge_guess = 4 * pixel;

struct Threat {
    Spot at;
    Spot velocity;
    Length reach = 0;
};

std::vector<Threat> threats_in(const Scene& scene, const Eyesight& eyesight) {
    const Spot me = scene.me().stride.at;
    std::vector<Threat> threats;
    const auto note = [&](Spot at, Spot velocity, Length radius) {
        if (within(at, me, eyesight.range)) {
            threats.push_back({at, eyesight.foresees ? velocity : Spot{}, radius + mage_radius});
        }
    };
    const auto place_of = [step = scene.run.step](const Track& track) {
        return Spot{track.x_at(step), track.y_at(step)};
    };
    for (const MonsterSeen& monster : scene.run.monsters) {
        const Spot at = place_of(monster.track);
        const Length radius = radius_of(monster.kind);
        note(at, {monster.track.dx, monster.track.dy}, radius);
        if (eyesight.foresees && monster.doing == MonsterSeen::Doing::signalling) {
            if (monster.kind == MonsterKind::four_cheese) {
                note(monster.intent, {}, radius);
            } else if (level_of(monster.kind) == 2) {
                note(at, resized(monster.intent - at, charge_guess), radius);
            }
        }
    }
    for (const ShotSeen& shot : scene.run.shots) {
        if (!shot.caster) {
            note(place_of(shot.track), {shot.track.dx, shot.track.dy}, 3 * pixel);
        }
    }
    return threats;
}

std::int64_t danger_at(Spot at, std::int32_t moment, const std::vector<Threat>& threats) {
    std::int64_t danger = 0;
    for (const Threat& threat : threats) {
        const Spot there = threat.at + threat.velocity * moment;
        if (within(at, there, threat.reach + comfort)) {
            const Length gap = length_of(at - there) - threat.reach;
            const std::int64_t nearness = (comfort - gap) / pixel;
            danger += nearness * nearness / 2 + (gap < 2 * pixel ? touch_cost : 0);
        }
    }
    return danger;
}

/// A fallen friend, or else the pickup that is worth most for its distance, or else the middle.
Spot goal_of(const Scene& scene) {
    const MageSeen& me = scene.me();
    for (const MageSeen& mage : scene.mages) {
        if (mage.connected && mage.health == 0) {
            return mage.stride.at;
        }
    }
    Spot goal;
    std::int32_t best = std::numeric_limits<std::int32_t>::max();
    for (const PickupSeen& pickup : scene.run.pickups) {
        const bool heart = pickup.kind == PickupSeen::Kind::heart;
        const std::int32_t worth = heart ? 4 : pickup.kind == PickupSeen::Kind::coin ? 1 : 2;
        const std::int32_t cost = length_of(pickup.at - me.stride.at) / worth;
        if (cost < best && (!heart || me.health < me.full_health)) {
            best = cost;
            goal = pickup.at;
        }
    }
    return goal;
}

} // namespace

Course choose_course(const Scene& scene, const Eyesight& eyesight) {
    const Stride& me = scene.me().stride;
    const Field field(scene.run.field_seed);
    const std::vector<Threat> threats = threats_in(scene, eyesight);
    const Spot goal = goal_of(scene);
    Course best;
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (int way = -1; way < ways; ++way) {
        const auto heading = static_cast<Heading>(way * 256 / ways);
        const Spot velocity = way < 0 ? Spot{} : towards(heading, me.speed);
        Spot at = me.at;
        std::int32_t then = 0;
        std::int64_t cost = 0;
        bool touched_at_once = false;
        for (const std::int32_t moment : moments) {
            at = field.pushed_out(at + velocity * (moment - then), mage_radius);
            const std::int64_t danger = danger_at(at, moment, threats);
            touched_at_once = touched_at_once || (then == 0 && danger >= touch_cost);
            cost += danger * 16 / (moment + 4);
            cost += std::int64_t{length_of(goal - at)} * eyesight.greed / 400;
            then = moment;
        }
        const Length outward = std::max(std::abs(at.x), std::abs(at.y));
        cost += std::max(0, outward - (world_reach - 12 * body));
        if (cost < least) {
            least = cost;
            best = {way < 0 ? std::nullopt : std::optional(heading), touched_at_once};
        }
    }
    return best;
}

} // namespace chalkade::pizza
