#include "client/games/bloom/battle/cast.hpp"

#include "client/games/bloom/battle/look.hpp"
#include "client/gfx/easing.hpp"
#include "common/games/bloom/level/stats.hpp"

#include <functional>

namespace chalkade::bloom::battle {
namespace {

constexpr float golden_angle = 2.39996F;
constexpr float entrance_seconds = 0.25F;

/// Walkers keep to one of a few lanes, so that two abreast are both seen.
Vec2 lane_of(std::int32_t id) {
    return heading(static_cast<float>(id % 64) * golden_angle) * 0.15F;
}

/// A crowd fills a spiral round its point, as a sunflower's seeds do.
Vec2 crowd_place(int rank) {
    const auto turns = static_cast<float>(rank);
    const Vec2 way = heading(turns * golden_angle) * std::min(1.1F, 0.36F * std::sqrt(turns));
    return {way.x, way.y * 0.75F};
}

std::optional<float> muzzle_for(const TowerSeen& tower) {
    if (!tower.aim) {
        return std::nullopt;
    }
    return std::atan2(static_cast<float>(tower.at.y - tower.aim->target.y),
                      static_cast<float>(tower.aim->target.x - tower.at.x));
}

float turned_towards(float from, float to, float elapsed) {
    return from + ease::approach(0, std::remainder(to - from, 2 * pi), 9, elapsed);
}

} // namespace

Cast::Cast(const Battle& battle) : battle_(battle), road_(battle.run().ground.road) {
    update(long_ago);
}

void Cast::update(float elapsed) {
    update_towers(elapsed);
    const bool frozen = battle_.phase() == Phase::wave && battle_.scene.run.pace == Pace::paused;
    update_walkers(frozen && elapsed < long_ago ? 0 : elapsed);
    since_castle_hit_ += elapsed;
    for (auto& trap : since_sprung_) {
        trap.second += elapsed;
    }
}

void Cast::update_towers(float elapsed) {
    const RunSeen& run = battle_.run();
    std::erase_if(towers_, [&run](const auto& each) { return run.tower(each.first) == nullptr; });
    for (const TowerSeen& tower : run.towers) {
        const TowerPose landing{.since_landing = battle_.calm() ? long_ago : 0};
        TowerPose& pose = towers_.try_emplace(tower.id, landing).first->second;
        pose.kind = tower.kind;
        pose.rank = tower.rank;
        pose.ammo = tower.ammo;
        pose.element = tower.element;
        pose.bonus = tower.aim && tower.aim->bonus;
        pose.asleep = tower.asleep;
        const std::optional<float> wanted = muzzle_for(tower);
        // A line is shot along either way, so the muzzle may rest on the far side of it.
        const bool reversed = wanted && pose.muzzle && tower.aim->line && pose.since_shot < 1 &&
                              std::cos(*wanted - *pose.muzzle) < -0.99F;
        if (!reversed) {
            pose.muzzle =
                wanted ? turned_towards(pose.muzzle.value_or(-pi / 2), *wanted, elapsed) : wanted;
        }
        const float growth = 0.6F * (1 - share(tower.health, tower.full_health));
        pose.overgrown = ease::approach(pose.overgrown, growth, 6, elapsed);
        if (tower.infected()) {
            pose.overgrown = 1;
        }
        pose.seconds = battle_.calm() ? 0 : battle_.seconds + static_cast<float>(tower.id) * 0.37F;
        pose.since_landing += elapsed;
        pose.since_shot += elapsed;
        pose.since_hit += elapsed;
    }
}

void Cast::update_walkers(float elapsed) {
    for (auto& [id, walker] : walkers_) {
        walker.seen = false;
        if (walker.pose.since_defeat) {
            *walker.pose.since_defeat += elapsed;
        }
    }
    std::map<std::int32_t, int> crowds;
    for (const BloomerSeen& bloomer : battle_.run().bloomers) {
        const bool crowding = bloomer.doing == Doing::attacking && !is_boss(bloomer.kind);
        const Vec2 aside = crowding ? crowd_place(++crowds[bloomer.tower]) : lane_of(bloomer.id);
        const Walker entering{.pose = {.seconds = static_cast<float>(bloomer.id % 64) * 0.41F},
                              .place = place_of(road_.spot_at(bloomer.along)),
                              .health = share(bloomer.health, bloomer.full_health)};
        Walker& walker = walkers_.try_emplace(bloomer.id, entering).first->second;
        walker.seen = true;
        if (!walker.pose.since_defeat) {
            follow(walker, bloomer, aside, elapsed);
        }
    }
    std::erase_if(walkers_, [](const auto& each) {
        const Walker& walker = each.second;
        return !walker.seen && walker.pose.since_defeat.value_or(long_ago) > defeat_seconds;
    });
}

void Cast::follow(Walker& walker, const BloomerSeen& bloomer, Vec2 aside, float elapsed) const {
    walker.age += elapsed;
    walker.aside = {ease::approach(walker.aside.x, aside.x, 5, elapsed),
                    ease::approach(walker.aside.y, aside.y, 5, elapsed)};
    const Place on_road = place_of(road_.spot_at(bloomer.along));
    walker.place = {on_road.x + walker.aside.x, on_road.y + walker.aside.y};
    walker.health = share(bloomer.health, bloomer.full_health);

    BloomerPose& pose = walker.pose;
    const TowerSeen* prey = battle_.run().tower(bloomer.tower);
    pose.walking = bloomer.doing != Doing::attacking;
    const Place ahead = !pose.walking && prey != nullptr
                            ? place_of(prey->at)
                            : place_of(road_.spot_at(bloomer.along + tile / 4));
    if (std::abs(ahead.x - on_road.x) > 0.05F) {
        pose.faces_left = ahead.x < on_road.x;
    }
    pose.kind = bloomer.kind;
    pose.burning = bloomer.burning;
    pose.slowed = bloomer.slowed;
    pose.stung = bloomer.stung;
    pose.raging = bloomer.raging;
    pose.sunk = ease::approach(pose.sunk, bloomer.doing == Doing::sunk ? 1 : 0, 7, elapsed);
    pose.seconds +=
        battle_.calm() ? 0 : elapsed * std::sqrt(battle_.playback.pace() / steps_per_second);
    pose.since_attack += elapsed;
    pose.since_hit += elapsed;
}

void Cast::react(const Event& event) {
    const auto tower = towers_.find(event.tower);
    const auto walker = walkers_.find(event.bloomer);
    TowerPose no_tower;
    BloomerPose no_bloomer;
    TowerPose& tower_pose = tower != towers_.end() ? tower->second : no_tower;
    BloomerPose& pose = walker != walkers_.end() ? walker->second.pose : no_bloomer;
    // Nothing flashes more than three times a second.
    const auto flash = [](float& since) { since = since > 0.34F ? 0 : since; };
    switch (event.kind) {
    case Event::Kind::shot:
    case Event::Kind::lobbed:
        tower_pose.since_shot = 0;
        if (const TowerSeen* from = battle_.run().tower(event.tower); from != nullptr) {
            const Vec2 way = battle_.frame.at(place_of(event.at)) - battle_.frame.at(from->at);
            if (tower_pose.muzzle && std::cos(std::atan2(way.y, way.x) - *tower_pose.muzzle) < 0) {
                *tower_pose.muzzle += *tower_pose.muzzle > 0 ? -pi : pi;
            }
        }
        break;
    case Event::Kind::hit:
        flash(pose.since_hit);
        break;
    case Event::Kind::defeated:
        pose.since_defeat = 0;
        break;
    case Event::Kind::bitten:
        pose.since_attack = 0;
        flash(event.tower == 0 ? since_castle_hit_ : tower_pose.since_hit);
        break;
    case Event::Kind::power:
        pose.since_attack = 0;
        break;
    case Event::Kind::trap_sprung:
        since_sprung_[{event.at.x / tile, event.at.y / tile}] = 0;
        break;
    default:
        break;
    }
}

std::optional<Place> Cast::bloomer_place(std::int32_t id) const {
    const auto found = walkers_.find(id);
    return found != walkers_.end() ? std::optional(found->second.place) : std::nullopt;
}

Place Cast::castle_place() const {
    return place_of(road_.spot_at(road_.length()));
}

void Cast::draw_walker(Canvas& canvas, const Walker& walker) const {
    const auto entering =
        canvas.faded(walker.pose.since_defeat ? 1 : ease::out(walker.age / entrance_seconds));
    if (walker.pose.since_defeat.value_or(0) < defeat_seconds) {
        draw_bloomer(canvas, battle_.frame.at(walker.place), battle_.frame.side(), walker.pose);
    }
}

void Cast::draw(Canvas& canvas, std::optional<std::int32_t> spotlight) const {
    const BoardFrame& frame = battle_.frame;
    const RunSeen& run = battle_.run();
    for (const Point trap : run.traps) {
        const auto sprung = since_sprung_.find(trap);
        draw_trap(canvas, frame.at(trap), frame.side(),
                  sprung != since_sprung_.end() ? sprung->second : long_ago);
    }
    // From the back of the board to its front.
    std::multimap<float, std::function<void()>, std::greater<>> figures;
    figures.emplace(castle_place().y + 0.6F, [&] {
        const auto faded = canvas.faded(spotlight ? 0.45F : 1);
        draw_castle(canvas, frame.at(castle_place()), frame.side(),
                    share(run.castle, castle_health), since_castle_hit_, battle_.sway());
    });
    for (const TowerSeen& tower : run.towers) {
        figures.emplace(place_of(tower.at).y, [&] {
            const auto faded = canvas.faded(spotlight && spotlight != tower.id ? 0.35F : 1);
            draw_tower(canvas, frame.at(tower.at), frame.side(), towers_.at(tower.id));
        });
    }
    for (const auto& each : walkers_) {
        figures.emplace(each.second.place.y, [&] { draw_walker(canvas, each.second); });
    }
    for (const auto& figure : figures) {
        figure.second();
    }
}

void Cast::draw_health(Canvas& canvas) const {
    const BoardFrame& frame = battle_.frame;
    const float side = frame.side();
    const float thickness = std::max(5.0F, side * 0.16F);
    for (const TowerSeen& tower : battle_.run().towers) {
        if (const float part = share(tower.health, tower.full_health); part < 1) {
            const Vec2 middle = frame.at(tower.at) + Vec2{0, side * 0.34F};
            draw_bar(canvas, Rect::around(middle, {side * 0.95F, thickness}), part,
                     health_color(part));
        }
    }
    for (const auto& [id, walker] : walkers_) {
        if (walker.health < 1 && !walker.pose.since_defeat && walker.pose.sunk < 0.5F) {
            const float top = bloomer_height(walker.pose.kind, side) + thickness;
            const float width = side * (is_boss(walker.pose.kind) ? 1.4F : 0.66F);
            draw_bar(canvas,
                     Rect::around(frame.at(walker.place) - Vec2{0, top}, {width, thickness * 0.9F}),
                     walker.health, rgb(0xFF7AD9));
        }
    }
}

} // namespace chalkade::bloom::battle
