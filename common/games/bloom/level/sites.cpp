#include "common/games/bloom/level/sites.hpp"

#include "common/core/random.hpp"
#include "common/games/bloom/level/holds.hpp"
#include "common/games/bloom/level/stats.hpp"
#include "common/games/bloom/maths/crossings.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace chalkade::bloom {
namespace {

/// In tiles each way, like a tower's range.
constexpr std::int64_t farthest_from_road = 3;
constexpr std::int64_t castle_grounds = 1;
constexpr std::int64_t farthest_gathering = 4;
/// Along the road, back from where it comes nearest to the tower.
constexpr Distance just_before = 4 * tile + tile / 2;

using Milestone = Road::Milestone;

std::int64_t tiles_apart(Point first, Point second) {
    return std::max(std::abs(std::int64_t{first.x} - second.x),
                    std::abs(std::int64_t{first.y} - second.y));
}

/// For points near the board, as are the functions below.
std::int32_t squared_distance(Point first, Point second) {
    const Point gap{first.x - second.x, first.y - second.y};
    return gap.x * gap.x + gap.y * gap.y;
}

bool in_line(Point tower, Point first, Point second) {
    return (first.x - tower.x) * (second.y - tower.y) == (first.y - tower.y) * (second.x - tower.x);
}

/// All that `Sites::miss` asks, for a point that is known to be on the road.
std::optional<Miss> miss_on_road(const Axes& axes, const Aiming& aiming, TowerKind kind,
                                 Point tower, Point point) {
    if (point == tower) {
        return Miss::own_place;
    }
    if (aimed_by_function(kind) && point.x == tower.x) {
        return Miss::vertical;
    }
    if (tiles_apart(tower, point) > range_of(kind) || !axes.contains(point)) {
        return Miss::out_of_range;
    }
    if (!aimed_by_function(kind)) {
        return std::nullopt;
    }
    const std::int64_t run = point.x - tower.x;
    const std::int64_t rise = point.y - tower.y;
    // Multiplied out, as reducing fractions would take most of the time that sites take.
    const bool allowed =
        std::any_of(aiming.slopes.begin(), aiming.slopes.end(), [&](const Rational& slope) {
            return slope.numerator() * run == slope.denominator() * rise;
        });
    if (!allowed) {
        return Miss::slope_not_allowed;
    }
    const std::int64_t b_times_run = tower.y * run - rise * tower.x;
    const std::int64_t b = b_times_run / run;
    const bool readable = b * run == b_times_run && b >= axes.bottom && b <= axes.top();
    if (!readable && !aiming.extreme && b_matters(aiming)) {
        return Miss::b_not_readable;
    }
    return std::nullopt;
}

/// Whether the line from the tower runs along the road at this milestone, within its range.
bool rakes(const std::vector<Milestone>& milestones, std::size_t index, TowerKind kind,
           Point tower) {
    const auto also_hits = [&](std::size_t other) {
        return tiles_apart(tower, milestones[other].point) <= range_of(kind) &&
               in_line(tower, milestones[index].point, milestones[other].point);
    };
    return aimed_by_function(kind) && ((index > 0 && also_hits(index - 1)) ||
                                       (index + 1 < milestones.size() && also_hits(index + 1)));
}

} // namespace

bool b_matters(const Aiming& aiming) {
    const bool cards_show_b =
        std::any_of(aiming.prompts.begin(), aiming.prompts.end(),
                    [](CardPrompt prompt) { return prompt != CardPrompt::slope; });
    return std::any_of(aiming.modes.begin(), aiming.modes.end(), [&](AimMode mode) {
        return mode == AimMode::adjust || mode == AimMode::table || mode == AimMode::write ||
               (mode == AimMode::cards && cards_show_b);
    });
}

Sites::Sites(const Ground& ground, const Aiming& aiming, std::uint32_t salt)
    : ground_(&ground), aiming_(&aiming), salt_(salt), road_(ground.road) {}

std::optional<Obstacle> Sites::obstacle(TowerKind kind, Point at,
                                        std::span<const Standing> towers) const {
    if (!ground_->axes.contains(at)) {
        return Obstacle::off_the_board;
    }
    const std::vector<Milestone>& milestones = road_.milestones();
    std::int64_t from_road = farthest_from_road + 1;
    for (const Milestone& milestone : milestones) {
        from_road = std::min(from_road, tiles_apart(at, milestone.point));
    }
    if (!milestones.empty() && tiles_apart(at, milestones.back().point) <= castle_grounds) {
        return Obstacle::castle;
    }
    if (from_road == 0) {
        return Obstacle::on_the_road;
    }
    const Terrain terrain = ground_->terrain_at(at);
    if (terrain == Terrain::rock || terrain == Terrain::water) {
        return terrain == Terrain::rock ? Obstacle::rock : Obstacle::water;
    }
    if (std::any_of(towers.begin(), towers.end(),
                    [at](const Standing& tower) { return tower.at == at; })) {
        return Obstacle::taken;
    }
    if (from_road > farthest_from_road) {
        return Obstacle::far_from_the_road;
    }
    return gathering(kind, at) ? std::nullopt : std::optional(Obstacle::no_target);
}

std::optional<Point> Sites::gathering(TowerKind kind, Point at) const {
    const Axes& axes = ground_->axes;
    const std::vector<Milestone>& milestones = road_.milestones();
    if (milestones.empty() || !axes.contains(at)) {
        return std::nullopt;
    }
    const auto nearest = std::min_element(
        milestones.begin(), milestones.end(), [at](const Milestone& one, const Milestone& other) {
            return squared_distance(at, one.point) < squared_distance(at, other.point);
        });
    // Never where the road comes in, as the crowd would be half off the board. A bend further back
    // serves only when nothing nearer does.
    std::vector<Point> near;
    std::optional<Point> further_back;
    for (auto milestone = milestones.begin() + 1; milestone < nearest; ++milestone) {
        const Point point = milestone->point;
        if (point.x == at.x || tiles_apart(at, point) > farthest_gathering ||
            miss_on_road(axes, *aiming_, kind, at, point)) {
            continue;
        }
        if (nearest->along - milestone->along <= just_before) {
            near.push_back(point);
        } else {
            further_back = point;
        }
    }
    if (near.empty()) {
        return further_back;
    }
    const std::int32_t place = (at.y - axes.bottom) * (board_width + 1) + (at.x - axes.left);
    return Random::stream(salt_, static_cast<std::uint64_t>(place)).pick(near);
}

std::vector<Target> Sites::targets(TowerKind kind, Standing tower,
                                   std::span<const Standing> others) const {
    const std::vector<Milestone>& milestones = road_.milestones();
    std::vector<Target> found;
    for (std::size_t index = 0; index < milestones.size(); ++index) {
        const Point point = milestones[index].point;
        if (miss_on_road(ground_->axes, *aiming_, kind, tower.at, point)) {
            continue;
        }
        Target target{point, Target::Use::passing};
        if (point == tower.gathering) {
            target.use = Target::Use::own_gathering;
        } else if (std::any_of(others.begin(), others.end(), [point](const Standing& other) {
                       return other.gathering == point;
                   })) {
            target.use = Target::Use::other_gathering;
        } else if (rakes(milestones, index, kind, tower.at)) {
            target.use = Target::Use::along_the_road;
        }
        found.push_back(target);
    }
    const auto rank = [&](const Target& target) {
        return std::tuple(target.use, squared_distance(tower.at, target.point), target.point.x,
                          target.point.y);
    };
    std::stable_sort(found.begin(), found.end(), [&](const Target& one, const Target& other) {
        return rank(one) < rank(other);
    });
    std::vector<Target> offered;
    for (const Target& target : found) {
        const auto same_aim = [&](const Target& better) {
            return aimed_by_function(kind) ? in_line(tower.at, better.point, target.point)
                                           : better.point == target.point;
        };
        if (std::none_of(offered.begin(), offered.end(), same_aim)) {
            offered.push_back(target);
        }
    }
    return offered;
}

std::optional<Miss> Sites::miss(TowerKind kind, Point tower, Point point) const {
    const std::optional<Miss> miss = miss_on_road(ground_->axes, *aiming_, kind, tower, point);
    const bool out_of_reach =
        miss == Miss::own_place || miss == Miss::vertical || miss == Miss::out_of_range;
    return out_of_reach || road_.along(point) ? miss : Miss::off_the_road;
}

std::vector<Task> Sites::trap_tasks(Point tower, const Line& line,
                                    std::span<const Line> other_lines,
                                    std::span<const Point> traps) const {
    std::vector<Task> tasks;
    if (!aiming_->traps) {
        return tasks;
    }
    const auto offer = [&](const std::variant<Stretch, Line>& meets) {
        const std::optional<Point> point = grid_meeting(line, meets);
        if (point && road_.along(*point) && !holds(traps, *point)) {
            const Task task = pose_solve(tower, line, meets).value();
            if (!holds(tasks, task)) {
                tasks.push_back(task);
            }
        }
    };
    for (const Stretch& stretch : road_.stretches()) {
        offer(stretch);
    }
    for (const Line& other : other_lines) {
        offer(other);
    }
    return tasks;
}

} // namespace chalkade::bloom
