#include "client/games/bloom/editor/road_edits.hpp"

#include "common/games/bloom/level/bounds.hpp"

#include <algorithm>
#include <cstdlib>

namespace chalkade::bloom::editor {
namespace {

using Corners = std::vector<Point>;

Point step_between(Point from, Point to) {
    return {std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
}

bool in_line(Point from, Point to) {
    const std::int32_t across = std::abs(to.x - from.x);
    const std::int32_t up = std::abs(to.y - from.y);
    return across == 0 || up == 0 || across == up;
}

/// Where the way from `from` stops being diagonal. For points `in_line` it is one of the two.
Point bend_between(Point from, Point to) {
    const std::int32_t steps = std::min(std::abs(to.x - from.x), std::abs(to.y - from.y));
    const Point step = step_between(from, to);
    return {from.x + step.x * steps, from.y + step.y * steps};
}

/// Without the corners at which nothing turns.
Corners tidied(const Corners& corners) {
    Corners kept;
    for (const Point corner : corners) {
        if (!kept.empty() && kept.back() == corner) {
            continue;
        }
        if (kept.size() >= 2) {
            const Point before = kept[kept.size() - 2];
            if (in_line(before, kept.back()) && in_line(kept.back(), corner) &&
                step_between(before, kept.back()) == step_between(kept.back(), corner)) {
                kept.pop_back();
            }
        }
        kept.push_back(corner);
    }
    return kept;
}

/// Coordinates are doubled, so that two diagonals that cross inside a tile share a point too.
bool lawful(const Corners& corners) {
    const Road road(corners);
    Corners passed;
    std::optional<Point> last;
    for (const Road::Milestone& milestone : road.milestones()) {
        const Point point = milestone.point;
        passed.push_back({2 * point.x, 2 * point.y});
        if (last) {
            passed.push_back({point.x + last->x, point.y + last->y});
        }
        last = point;
    }
    std::sort(passed.begin(), passed.end());
    return corners.size() <= bounds::road_corners &&
           std::adjacent_find(passed.begin(), passed.end()) == passed.end();
}

Corners extended(Corners corners, Point point) {
    corners.push_back(point);
    return tidied(corners);
}

Corners edge_of(const Axes& axes) {
    Corners edge;
    for (std::int32_t y = axes.bottom; y <= axes.top(); ++y) {
        for (std::int32_t x = axes.left; x <= axes.right(); ++x) {
            if (x == axes.left || x == axes.right() || y == axes.bottom || y == axes.top()) {
                edge.push_back({x, y});
            }
        }
    }
    return edge;
}

std::optional<Point> nearest(const Corners& points, Point to) {
    const auto remoteness = [to](Point from) {
        return (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y);
    };
    const auto found = std::min_element(points.begin(), points.end(), [&](Point one, Point other) {
        return remoteness(one) < remoteness(other);
    });
    return found != points.end() ? std::optional(*found) : std::nullopt;
}

Level with_road(Level level, Corners corners) {
    const Road road(corners);
    for (const Road::Milestone& milestone : road.milestones()) {
        if (level.ground.terrain_at(milestone.point) == Terrain::rock) {
            level.ground.set_terrain(milestone.point, Terrain::grass);
        }
    }
    level.ground.road = std::move(corners);
    return level;
}

} // namespace

std::vector<Point> next_corners(const Ground& ground) {
    if (ground.road.empty()) {
        return edge_of(ground.axes);
    }
    Corners open;
    for (const Point step :
         {Point{1, 0}, {0, 1}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
        for (Point point = ground.road.back();;) {
            point = {point.x + step.x, point.y + step.y};
            if (!ground.axes.contains(point) || !lawful(extended(ground.road, point))) {
                break;
            }
            open.push_back(point);
        }
    }
    return open;
}

std::optional<Point> next_corner_near(const Ground& ground, Point point) {
    return nearest(next_corners(ground), point);
}

std::optional<Level> with_corner(Level level, Point point) {
    const std::optional<Point> corner = next_corner_near(level.ground, point);
    if (!corner) {
        return std::nullopt;
    }
    Corners corners = extended(level.ground.road, *corner);
    return with_road(std::move(level), std::move(corners));
}

std::optional<Level> with_corner_moved(Level level, std::size_t corner, Point to) {
    const Corners old = level.ground.road;
    if (corner >= old.size() || !level.ground.axes.contains(to)) {
        return std::nullopt;
    }
    const Point place = corner == 0 ? *nearest(edge_of(level.ground.axes), to) : to;
    const Point before = corner > 0 ? old[corner - 1] : place;
    const Point after = corner + 1 < old.size() ? old[corner + 1] : place;
    std::optional<Corners> best;
    for (const Point way_in : {bend_between(place, before), bend_between(before, place)}) {
        for (const Point way_out : {bend_between(place, after), bend_between(after, place)}) {
            Corners corners = old;
            const auto at = corners.begin() + static_cast<std::ptrdiff_t>(corner);
            corners.insert(corners.erase(at), {way_in, place, way_out});
            corners = tidied(corners);
            if (lawful(corners) && (!best || corners.size() < best->size())) {
                best = std::move(corners);
            }
        }
    }
    if (!best) {
        return std::nullopt;
    }
    return with_road(std::move(level), *std::move(best));
}

} // namespace chalkade::bloom::editor
