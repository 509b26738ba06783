#include "common/games/bloom/level/ground.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <numeric>

namespace chalkade::bloom {
namespace {

/// In tiles from the origin: well beyond any board, and near enough to keep distances in range.
constexpr std::int32_t farthest_corner = 100;
constexpr Distance longest_road = std::numeric_limits<Distance>::max() / 2;

std::size_t index_of(const Axes& axes, Point point) {
    const std::int32_t index = (point.y - axes.bottom) * (board_width + 1) + (point.x - axes.left);
    return static_cast<std::size_t>(index);
}

Point held_near(Point corner) {
    return {std::clamp(corner.x, -farthest_corner, farthest_corner),
            std::clamp(corner.y, -farthest_corner, farthest_corner)};
}

/// Rounded down. Newton's method comes down on the root from a guess above it.
Distance length_of(Point step) {
    const std::int64_t square = std::int64_t{step.x * step.x + step.y * step.y} * tile * tile;
    std::int64_t root = std::int64_t{std::abs(step.x) + std::abs(step.y)} * tile;
    while (root * root > square) {
        root = (root + square / root) / 2;
    }
    return static_cast<Distance>(root);
}

} // namespace

Terrain Ground::terrain_at(Point point) const {
    return axes.contains(point) ? terrain[index_of(axes, point)] : Terrain::grass;
}

void Ground::set_terrain(Point point, Terrain kind) {
    if (axes.contains(point)) {
        terrain[index_of(axes, point)] = kind;
    }
}

Road::Road(const std::vector<Point>& corners) {
    if (corners.empty()) {
        return;
    }
    milestones_.push_back({held_near(corners.front()), 0});
    for (const Point corner : corners) {
        const Point from = milestones_.back().point;
        const Point to = held_near(corner);
        if (from == to || length() > longest_road) {
            continue;
        }
        stretches_.push_back({from, to});
        const std::int32_t steps = std::gcd(to.x - from.x, to.y - from.y);
        const Point step{(to.x - from.x) / steps, (to.y - from.y) / steps};
        const Distance stride = length_of(step);
        for (std::int32_t taken = 1; taken <= steps; ++taken) {
            milestones_.push_back(
                {{from.x + step.x * taken, from.y + step.y * taken}, length() + stride});
        }
    }
}

Distance Road::length() const {
    return milestones_.empty() ? 0 : milestones_.back().along;
}

Spot Road::spot_at(Distance along) const {
    if (milestones_.empty()) {
        return {};
    }
    if (along <= 0 || along >= length()) {
        return spot_of(along <= 0 ? milestones_.front().point : milestones_.back().point);
    }
    const auto next = std::partition_point(
        milestones_.begin(), milestones_.end(),
        [along](const Milestone& milestone) { return milestone.along <= along; });
    const Milestone& last = *(next - 1);
    const auto part_way = [&](std::int32_t from, std::int32_t to) {
        const std::int64_t gone = std::int64_t{to - from} * tile * (along - last.along);
        return from * tile + static_cast<Distance>(gone / (next->along - last.along));
    };
    return {part_way(last.point.x, next->point.x), part_way(last.point.y, next->point.y)};
}

std::optional<Distance> Road::along(Point point) const {
    for (const Milestone& milestone : milestones_) {
        if (milestone.point == point) {
            return milestone.along;
        }
    }
    return std::nullopt;
}

} // namespace chalkade::bloom
