#include "common/games/bloom/bot/placing.hpp"

#include "common/games/bloom/level/stats.hpp"

#include <algorithm>
#include <cstdlib>

namespace chalkade::bloom {
namespace {

/// A crowd stands still under fire, while a passer-by takes a shot or two.
constexpr std::int32_t crowd_worth = 6;
constexpr std::int32_t passing_worth = 2;
/// An empty place with the same gathering point, where the crossfire can grow.
constexpr std::int32_t room_worth = 2;

std::vector<Standing> free_places(const RunSeen& run, const Sites& sites, TowerKind kind) {
    const Axes& axes = run.ground.axes;
    const std::vector<Standing> standing = run.standing();
    std::vector<Standing> places;
    for (std::int32_t y = axes.bottom; y <= axes.top(); ++y) {
        for (std::int32_t x = axes.left; x <= axes.right(); ++x) {
            if (!sites.obstacle(kind, {x, y}, standing)) {
                places.push_back({{x, y}, sites.gathering(kind, {x, y}).value()});
            }
        }
    }
    return places;
}

/// Whether a tower that aims at its own gathering point also hits `point`.
bool covers(TowerKind kind, Standing tower, Point point) {
    if (!aimed_by_function(kind)) {
        return std::abs(point.x - tower.gathering.x) <= 1 &&
               std::abs(point.y - tower.gathering.y) <= 1;
    }
    const Point way{tower.gathering.x - tower.at.x, tower.gathering.y - tower.at.y};
    const Point gap{point.x - tower.at.x, point.y - tower.at.y};
    return way.x * gap.y == way.y * gap.x &&
           std::max(std::abs(gap.x), std::abs(gap.y)) <= range_of(kind);
}

std::int32_t worth_of(const RunSeen& run, const Road& road, TowerKind kind, Standing place) {
    std::int32_t worth = 0;
    for (const TowerSeen& other : run.towers) {
        worth += covers(kind, place, other.gathering) ? crowd_worth : 0;
        worth += covers(other.kind, {other.at, other.gathering}, place.gathering) ? crowd_worth : 0;
    }
    for (const Road::Milestone& milestone : road.milestones()) {
        worth += covers(kind, place, milestone.point) ? passing_worth : 0;
    }
    return worth;
}

} // namespace

std::optional<Point> best_place(const RunSeen& run, TowerKind kind, Random& random) {
    const Sites sites(run.ground, run.aiming, run.salt);
    std::vector<Standing> places = free_places(run, sites, kind);
    random.shuffle(places);
    std::optional<Point> best;
    std::int32_t best_worth = -1;
    for (const Standing& place : places) {
        std::int32_t worth = worth_of(run, sites.road(), kind, place);
        for (const Standing& other : places) {
            worth += other.gathering == place.gathering ? room_worth : 0;
        }
        if (worth > best_worth) {
            best = place.at;
            best_worth = worth;
        }
    }
    return best;
}

std::optional<Point> any_place(const RunSeen& run, TowerKind kind, Random& random) {
    const std::vector<Standing> places =
        free_places(run, Sites(run.ground, run.aiming, run.salt), kind);
    return places.empty() ? std::nullopt : std::optional(random.pick(places).at);
}

} // namespace chalkade::bloom
