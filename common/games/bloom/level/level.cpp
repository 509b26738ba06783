#include "common/games/bloom/level/level.hpp"

#include "common/core/enums.hpp"
#include "common/games/bloom/level/bounds.hpp"
#include "common/games/bloom/level/lint.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace chalkade::bloom {
namespace {

/// How far an axis may lie from the middle of the board, in the order that is tried.
constexpr std::array<std::int32_t, 5> axis_shifts{0, -1, 1, -2, 2};

/// A road along an axis hides its numbers.
bool road_covers(const Ground& ground, std::int32_t Point::*coordinate, std::int32_t value) {
    return std::adjacent_find(ground.road.begin(), ground.road.end(), [&](Point from, Point to) {
               return from.*coordinate == value && to.*coordinate == value;
           }) != ground.road.end();
}

/// The board's lowest coordinate once its zero is near the middle, and clear of the road.
std::int32_t centred(const Ground& ground, std::int32_t Point::*coordinate, std::int32_t lowest,
                     std::int32_t tiles) {
    for (const std::int32_t shift : axis_shifts) {
        if (!road_covers(ground, coordinate, lowest + tiles / 2 + shift)) {
            return -(tiles / 2 + shift);
        }
    }
    return -tiles / 2;
}

Level with_y_axis_mid_board(Level level) {
    const Axes axes = level.ground.axes;
    const std::int32_t left = centred(level.ground, &Point::x, axes.left, board_width);
    return with_axes(std::move(level), {left, axes.bottom});
}

Level with_four_quadrants(Level level) {
    const Axes axes = level.ground.axes;
    const std::int32_t bottom = centred(level.ground, &Point::y, axes.bottom, board_height);
    return with_y_axis_mid_board(with_axes(std::move(level), {axes.left, bottom}));
}

/// Allows the slope both rising and falling.
void allow(Aiming& aiming, std::int32_t rise, std::int32_t run) {
    for (const Rational& slope : {*Rational::of(rise, run), *Rational::of(-rise, run)}) {
        if (aiming.slopes.size() < bounds::slopes &&
            std::find(aiming.slopes.begin(), aiming.slopes.end(), slope) == aiming.slopes.end()) {
            aiming.slopes.push_back(slope);
        }
    }
}

/// A b that must be read off the axis rules out many lines, so gentler slopes join until the level
/// has room again.
Level with_room_to_build(Level level) {
    constexpr std::array<std::array<std::int32_t, 2>, 6> spare_slopes{
        {{1, 1}, {0, 1}, {2, 1}, {1, 2}, {3, 1}, {1, 3}}};
    for (const auto& [rise, run] : spare_slopes) {
        if (flaws_in(level).empty()) {
            break;
        }
        allow(level.aiming, rise, run);
    }
    return level;
}

/// A placed tower that has lost its last target moves to the nearest place that has one.
Level with_towers_in_reach(Level level) {
    const Sites sites(level.ground, level.aiming, 0);
    const Axes& axes = level.ground.axes;
    for (PlacedTower& tower : level.towers) {
        if (sites.obstacle(tower.kind, tower.at, {}) != Obstacle::no_target) {
            continue;
        }
        std::vector<Standing> standing;
        for (const PlacedTower& other : level.towers) {
            standing.push_back({other.at, other.at});
        }
        const auto remoteness = [from = tower.at](Point to) {
            return (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y);
        };
        std::optional<Point> nearest;
        for (std::int32_t y = axes.bottom; y <= axes.top(); ++y) {
            for (std::int32_t x = axes.left; x <= axes.right(); ++x) {
                if ((!nearest || remoteness({x, y}) < remoteness(*nearest)) &&
                    !sites.obstacle(tower.kind, {x, y}, standing)) {
                    nearest = Point{x, y};
                }
            }
        }
        tower.at = nearest.value_or(tower.at);
    }
    return level;
}

AimMode mode_of(EquationDial dial) {
    constexpr std::array modes{AimMode::given, AimMode::given, AimMode::cards, AimMode::adjust,
                               AimMode::table, AimMode::write, AimMode::write};
    return modes.at(number_in(dial));
}

} // namespace

std::string level_id(std::int32_t number) {
    if (number == 0) {
        return "tutorial";
    }
    return fmt::format("{}-{}", (number - 1) / levels_per_world + 1,
                       (number - 1) % levels_per_world + 1);
}

std::string_view name_of(EquationDial dial) {
    constexpr std::array names{"as_designed", "given", "cards",  "adjust",
                               "table",       "write", "extreme"};
    return names.at(number_in(dial));
}

std::string_view name_of(RoadDial dial) {
    constexpr std::array names{"straight", "bends", "winding"};
    return names.at(number_in(dial));
}

Level with_axes(Level level, Axes axes) {
    const auto shift = [&axes, old = level.ground.axes](Point& point) {
        point.x += axes.left - old.left;
        point.y += axes.bottom - old.bottom;
    };
    for (Point& corner : level.ground.road) {
        shift(corner);
    }
    for (PlacedTower& tower : level.towers) {
        shift(tower.at);
    }
    level.ground.axes = axes;
    return level;
}

Level with_dial(Level level, EquationDial dial) {
    if (dial == EquationDial::as_designed) {
        return level;
    }
    level.aiming.modes = {mode_of(dial)};
    level.aiming.extreme = dial == EquationDial::extreme;
    if (level.aiming.prompts.empty()) {
        level.aiming.prompts = {CardPrompt::slope};
    }
    if (level.aiming.extreme) {
        level.aiming.preview = false;
        allow(level.aiming, 1, 2);
        allow(level.aiming, 3, 2);
        allow(level.aiming, 1, 3);
        allow(level.aiming, 2, 3);
        level = with_four_quadrants(std::move(level));
    } else if (b_matters(level.aiming)) {
        level = with_y_axis_mid_board(std::move(level));
    }
    return with_room_to_build(with_towers_in_reach(std::move(level)));
}

} // namespace chalkade::bloom
