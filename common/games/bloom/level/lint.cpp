#include "common/games/bloom/level/lint.hpp"

#include "common/games/bloom/level/bounds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace chalkade::bloom {
namespace {

/// The design fixes these two prices. The other towers' are tuning, so a level can't count on them.
constexpr std::int32_t drop_price = 50;
constexpr std::int32_t bomb_price = 75;

using Flaws = std::vector<Flaw>;

void add(Flaws& flaws, std::string code, const std::string& field, std::string_view what,
         std::optional<Point> at = std::nullopt) {
    flaws.push_back({std::move(code), field, fmt::format("{} {}.", field, what), at});
}

std::vector<Point> places_for(TowerKind kind, const Axes& axes, const Sites& sites) {
    std::vector<Point> places;
    for (std::int32_t y = axes.bottom; y <= axes.top(); ++y) {
        for (std::int32_t x = axes.left; x <= axes.right(); ++x) {
            if (!sites.obstacle(kind, {x, y}, {})) {
                places.push_back({x, y});
            }
        }
    }
    return places;
}

void check_corners(const Ground& ground, Flaws& flaws) {
    if (ground.road.size() < 2) {
        add(flaws, "no_road", "road", "needs a start and an end");
        return;
    }
    const Axes& axes = ground.axes;
    const Point entry = ground.road.front();
    if (entry.x != axes.left && entry.x != axes.right() && entry.y != axes.bottom &&
        entry.y != axes.top()) {
        add(flaws, "road_not_from_edge", "road[0]", "must be on the board's edge", entry);
    }
    for (std::size_t index = 0; index < ground.road.size(); ++index) {
        const Point corner = ground.road[index];
        const std::string field = fmt::format("road[{}]", index);
        if (!axes.contains(corner)) {
            add(flaws, "off_the_board", field, "is off the board", corner);
        } else if (index > 0) {
            const std::int32_t across = std::abs(corner.x - ground.road[index - 1].x);
            const std::int32_t up = std::abs(corner.y - ground.road[index - 1].y);
            if (across == 0 && up == 0) {
                add(flaws, "road_meets_itself", field, "repeats the corner before it", corner);
            } else if (across != 0 && up != 0 && across != up) {
                add(flaws, "road_crooked", field,
                    "must be across, up, down or at 45 degrees from the corner before it", corner);
            }
        }
    }
}

/// Whether the step from `from` to `to` crosses an earlier one: at a grid point, or, for two
/// diagonals, in the middle of a tile.
bool meets_earlier(const std::vector<Point>& walked, Point from, Point to) {
    const auto crosses = [&](Point start, Point end) {
        return start.x + end.x == from.x + to.x && start.y + end.y == from.y + to.y;
    };
    return std::find(walked.begin(), walked.end(), to) != walked.end() ||
           std::adjacent_find(walked.begin(), walked.end(), crosses) != walked.end();
}

/// For corners that are sound.
void check_course(const Ground& ground, Flaws& flaws) {
    std::vector<Point> walked{ground.road.front()};
    for (std::size_t index = 1; index < ground.road.size(); ++index) {
        const Point corner = ground.road[index];
        while (walked.back() != corner) {
            const Point from = walked.back();
            const Point to{from.x + std::clamp(corner.x - from.x, -1, 1),
                           from.y + std::clamp(corner.y - from.y, -1, 1)};
            if (meets_earlier(walked, from, to)) {
                add(flaws, "road_meets_itself", fmt::format("road[{}]", index),
                    "takes the road across itself", to);
                return;
            }
            walked.push_back(to);
        }
    }
    if (walked.size() < bounds::least_road_points) {
        add(flaws, "road_too_short", "road",
            fmt::format("must pass at least {} grid points", bounds::least_road_points));
    }
    for (const Point point : walked) {
        if (ground.terrain_at(point) == Terrain::rock) {
            add(flaws, "rock_on_road", fmt::format("terrain[{}]", ground.axes.top() - point.y),
                fmt::format("has a rock on the road at ({}, {})", point.x, point.y), point);
        }
    }
}

void check_aiming(const Level& level, Flaws& flaws) {
    if (level.aiming.modes.empty()) {
        add(flaws, "no_modes", "aiming.modes", "needs at least one mode");
    }
    if (level.aiming.prompts.empty()) {
        add(flaws, "no_prompts", "aiming.prompts", "needs at least one prompt");
    }
    if (level.aiming.slopes.empty() && needs_lines(level)) {
        add(flaws, "no_slopes", "aiming.slopes", "needs some slopes");
    }
}

void check_choice(const Level& level, const Sites& sites, Flaws& flaws) {
    const bool lines = needs_lines(level);
    const Choice choice = lines
                              ? choice_in(level)
                              : Choice{static_cast<std::int32_t>(
                                    places_for(TowerKind::bomb, level.ground.axes, sites).size())};
    if (choice.places < bounds::least_places) {
        add(flaws, "few_places", lines ? "aiming.slopes" : "terrain",
            fmt::format("must leave at least {} places for a tower, not {}", bounds::least_places,
                        choice.places));
    } else if (lines && choice.slopes.size() < bounds::least_slopes) {
        add(flaws, "few_slopes", "aiming.slopes",
            fmt::format("must hold at least {} slopes that towers can use, not {}",
                        bounds::least_slopes, choice.slopes.size()));
    }
}

std::string_view reason_for(Obstacle obstacle) {
    constexpr std::array reasons{"is off the board",
                                 "is on the road",
                                 "is on a rock",
                                 "is in water",
                                 "is too near the castle",
                                 "is taken by another tower",
                                 "is too far from the road",
                                 "has no target with these slopes"};
    return reasons.at(static_cast<std::size_t>(obstacle));
}

void check_towers(const Level& level, const Sites& sites, Flaws& flaws) {
    std::vector<Standing> standing;
    for (std::size_t index = 0; index < level.towers.size(); ++index) {
        const auto [kind, at] = level.towers[index];
        if (const std::optional<Obstacle> obstacle = sites.obstacle(kind, at, standing)) {
            add(flaws, "tower_cannot_stand", fmt::format("towers[{}].at", index),
                reason_for(*obstacle), at);
        } else {
            standing.push_back({at, sites.gathering(kind, at).value_or(at)});
        }
    }
}

void check_start(const Level& level, Flaws& flaws) {
    const auto affordable = [&](TowerKind kind) {
        return (kind == TowerKind::drop && level.flowers >= drop_price) ||
               (kind == TowerKind::bomb && level.flowers >= bomb_price);
    };
    if (level.towers.empty() && std::none_of(level.tray.begin(), level.tray.end(), affordable)) {
        add(flaws, "no_first_tower", "tray",
            "needs a drop or bomb tower that the flowers pay for, unless a tower is placed");
    }
}

void check_waves(const Level& level, Flaws& flaws) {
    if (level.waves.empty()) {
        add(flaws, "no_waves", "waves", "needs at least one wave");
    }
    for (std::size_t index = 0; index < level.waves.size(); ++index) {
        if (level.waves[index].groups.empty()) {
            add(flaws, "empty_wave", fmt::format("waves[{}].groups", index), "needs some Bloomers");
        }
    }
}

} // namespace

bool needs_lines(const Level& level) {
    return std::any_of(level.tray.begin(), level.tray.end(), aimed_by_function) ||
           std::any_of(level.towers.begin(), level.towers.end(),
                       [](const PlacedTower& tower) { return aimed_by_function(tower.kind); });
}

Choice choice_in(const Level& level) {
    const Sites sites(level.ground, level.aiming, 0);
    Choice choice;
    for (const Point place : places_for(TowerKind::drop, level.ground.axes, sites)) {
        ++choice.places;
        const std::optional<Line> line =
            line_through(place, sites.gathering(TowerKind::drop, place).value_or(place));
        if (line && std::count(choice.slopes.begin(), choice.slopes.end(), line->a) == 0) {
            choice.slopes.push_back(line->a);
        }
    }
    std::sort(choice.slopes.begin(), choice.slopes.end());
    return choice;
}

std::vector<Flaw> flaws_in(const Level& level) {
    Flaws flaws;
    check_corners(level.ground, flaws);
    if (flaws.empty()) {
        check_course(level.ground, flaws);
    }
    check_aiming(level, flaws);
    // Places mean nothing until the road and the aiming are sound.
    if (flaws.empty()) {
        const Sites sites(level.ground, level.aiming, 0);
        check_choice(level, sites, flaws);
        check_towers(level, sites, flaws);
    }
    check_start(level, flaws);
    check_waves(level, flaws);
    return flaws;
}

Result<Level> read_playable_level(std::string_view file) {
    Result<Level> level = parse_level(file);
    if (!level) {
        return level;
    }
    const std::vector<Flaw> flaws = flaws_in(*level);
    if (!flaws.empty()) {
        return Error{"bad_level", flaws.front().message};
    }
    return level;
}

} // namespace chalkade::bloom
