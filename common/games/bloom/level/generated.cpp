#include "common/games/bloom/level/generated.hpp"

#include "common/core/enums.hpp"
#include "common/games/bloom/level/lint.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace chalkade::bloom {
namespace {

enum Stream : std::uint8_t { skirmish_stream, daily_stream, weekly_stream, timed_stream };

/// Levels are laid out with the origin at the bottom left, and then handed to `with_dial`.
constexpr std::int32_t castle_column = 18;
constexpr std::int32_t lowest_row = 2;
constexpr std::int32_t highest_row = 10;
constexpr std::int32_t middle_row = board_height / 2;
/// Well above what the lint asks for, as nobody looks these levels over.
constexpr std::int32_t roomy_places = 45;
constexpr std::int32_t most_drafts = 20;

/// The road changes row once in each of `climbs` equal parts of the board, so it never meets
/// itself.
std::vector<Point> climbing_road(std::int32_t climbs, bool ends_climbing, Random& random) {
    const std::int32_t part = castle_column / climbs;
    bool low = random.chance(50);
    const auto next_row = [&] {
        low = !low;
        return low ? random.between(lowest_row, middle_row - 2)
                   : random.between(middle_row + 2, highest_row - 1);
    };
    std::vector<Point> road{{0, next_row()}};
    for (std::int32_t climb = 0; climb < climbs; ++climb) {
        const std::int32_t from = road.back().y;
        const std::int32_t to = next_row();
        const std::int32_t rise = std::abs(to - from);
        const std::int32_t run = rise + 4 <= part && random.chance(60) ? rise : 0;
        const bool last = ends_climbing && climb == climbs - 1;
        const std::int32_t column =
            last ? castle_column - run
                 : climb * part + random.between(3, std::max(3, part - run - 3));
        road.push_back({column, from});
        road.push_back({column + run, to});
    }
    if (!ends_climbing) {
        road.push_back({castle_column, road.back().y});
    }
    return road;
}

std::vector<Point> road_for(RoadDial dial, Random& random) {
    if (dial == RoadDial::straight) {
        const std::int32_t row = random.between(middle_row - 2, middle_row + 2);
        return {{0, row}, {castle_column, row}};
    }
    // Each climb takes two turns, but one that ends at the castle takes one.
    const std::int32_t turns =
        dial == RoadDial::bends ? random.between(1, 2) : random.between(3, 5);
    return climbing_road((turns + 1) / 2, turns % 2 == 1, random);
}

/// A ragged oval that keeps a tile clear of the road.
void add_patch(Ground& ground, const Road& road, Terrain kind, Random& random) {
    const std::int32_t column = random.between(1, board_width - 1);
    const Point centre{column, random.between(1, board_height - 1)};
    const std::int32_t size = kind == Terrain::water ? random.between(4, 9) : random.between(2, 4);
    const auto beside_road = [&](Point point) {
        return std::any_of(road.milestones().begin(), road.milestones().end(), [&](const auto& on) {
            return std::abs(on.point.x - point.x) <= 1 && std::abs(on.point.y - point.y) <= 1;
        });
    };
    if (beside_road(centre)) {
        return;
    }
    for (std::int32_t up = -2; up <= 2; ++up) {
        for (std::int32_t across = -3; across <= 3; ++across) {
            const Point point{centre.x + across, centre.y + up};
            if (across * across + 2 * up * up <= size - random.between(0, 1) &&
                ground.axes.contains(point) && !beside_road(point) &&
                ground.terrain_at(point) == Terrain::grass) {
                ground.set_terrain(point, kind);
            }
        }
    }
}

void add_terrain(Ground& ground, Random& random) {
    const Road road(ground.road);
    const Terrain usual = ground.land == Land::crags ? Terrain::rock : Terrain::water;
    for (std::int32_t patch = ground.land == Land::meadow ? 3 : 6; patch > 0; --patch) {
        add_patch(ground, road, patch == 1 ? Terrain::rock : usual, random);
    }
    if (ground.land == Land::marsh) {
        const auto points = static_cast<std::int32_t>(road.milestones().size());
        const std::int32_t first = random.between(3, points - 8);
        for (std::int32_t index = first; index < first + 4; ++index) {
            ground.set_terrain(road.milestones()[static_cast<std::size_t>(index)].point,
                               Terrain::mud);
        }
    }
}

/// A wave's place in its level decides how strong it is, and the seed what it is made of.
Wave wave_at(std::int32_t stage, Random& random) {
    using Kind = BloomerKind;
    if (stage == 0) {
        return {{{Kind::sprout, 5, 2'000, 100}, {Kind::thorn, 2, 2'000, 100}}};
    }
    const std::int32_t strength = 90 + 15 * stage;
    const std::int32_t gap = 1'800 - 250 * stage;
    const std::array<Group, 3> guests{{{Kind::shell, 1 + stage / 2, gap + 500, strength},
                                       {Kind::cluster, 1 + stage / 2, gap + 500, strength},
                                       {Kind::blossom, 1 + stage / 3, gap, strength}}};
    Wave wave{{{Kind::sprout, 3 + stage, gap, strength}, {Kind::thorn, 2, gap, strength}}};
    wave.groups.push_back(random.pick(guests));
    random.shuffle(wave.groups);
    if (stage > 1) {
        wave.groups.insert(wave.groups.begin(), {Kind::puff, 2 * stage, 600, 100});
    }
    return wave;
}

/// Ends a level with a crush, and then a flock that bombs are too slow for.
void add_last_rush(Wave& wave, std::int32_t stage) {
    const std::int32_t strength = 90 + 15 * stage;
    wave.groups.push_back({BloomerKind::thorn, stage - 1, 600, strength});
    wave.groups.push_back({BloomerKind::sprout, 2 + 2 * stage, 500, strength});
    wave.groups.push_back({BloomerKind::puff, 12, 500, 100});
}

Level bare_level(std::int32_t waves, std::int32_t rush_stage, Random& random) {
    Level level;
    level.ground.land = enum_up_to(Land::crags, random.below(3));
    level.aiming.modes = {AimMode::cards};
    level.aiming.slopes = {-3, -2, -1, 0, 1, 2, 3};
    level.aiming.traps = true;
    level.tray = {TowerKind::drop, TowerKind::bomb, TowerKind::beam, TowerKind::mist};
    level.ammo = {Ammo::herbicide, Ammo::pesticide, Ammo::tornado, Ammo::bees};
    level.upgrades = true;
    level.combo = random.chance(50) ? Boost::attack : Boost::defence;
    for (std::int32_t stage = 0; stage < waves; ++stage) {
        level.waves.push_back(wave_at(stage, random));
    }
    add_last_rush(level.waves.back(), rush_stage);
    return level;
}

/// Any dial can still be turned on it, so it must have room under the strictest, where b is read
/// off the axis.
bool roomy(const Level& level) {
    const Level strict = with_dial(level, EquationDial::write);
    return flaws_in(level).empty() && flaws_in(strict).empty() &&
           choice_in(strict).places >= roomy_places;
}

Level laid_out(Level level, EquationDial equation, RoadDial road, Random& random) {
    for (std::int32_t drafts = 0; drafts < most_drafts; ++drafts) {
        Level draft = level;
        draft.ground.road = road_for(road, random);
        add_terrain(draft.ground, random);
        draft = with_dial(std::move(draft), equation);
        if (roomy(draft)) {
            return draft;
        }
    }
    level.ground.road = road_for(road, random);
    return with_dial(std::move(level), equation);
}

} // namespace

Level skirmish_level(std::uint64_t seed, EquationDial equation, RoadDial road) {
    Random random = Random::stream(seed, skirmish_stream);
    return laid_out(bare_level(5, 4, random), equation, road, random);
}

Level daily_level(std::int32_t day) {
    constexpr std::array dials{EquationDial::cards, EquationDial::adjust, EquationDial::table,
                               EquationDial::write};
    Random random = Random::stream(static_cast<std::uint64_t>(day), daily_stream);
    const RoadDial road = random.chance(50) ? RoadDial::bends : RoadDial::winding;
    const EquationDial equation = dials.at(static_cast<std::uint32_t>(day) % dials.size());
    return laid_out(bare_level(5, 4, random), equation, road, random);
}

Level weekly_level(std::int32_t week) {
    constexpr std::array bosses{BloomerKind::bramble_baron, BloomerKind::bog_hag,
                                BloomerKind::bloom_heart};
    Random random = Random::stream(static_cast<std::uint64_t>(week), weekly_stream);
    Level level = bare_level(6, 5, random);
    level.aiming.preview = false;
    level.aiming.slopes.push_back(*Rational::of(1, 2));
    level.aiming.slopes.push_back(*Rational::of(-1, 2));
    std::vector<Group>& last = level.waves.back().groups;
    last.insert(last.begin(), {bosses.at(static_cast<std::uint32_t>(week) % bosses.size())});
    return laid_out(std::move(level), EquationDial::write, RoadDial::winding, random);
}

Level timed_level(std::uint64_t seed) {
    Random random = Random::stream(seed, timed_stream);
    return laid_out(bare_level(4, 2, random), EquationDial::cards, RoadDial::bends, random);
}

} // namespace chalkade::bloom
