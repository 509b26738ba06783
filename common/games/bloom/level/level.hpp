#pragma once

#include "common/core/result.hpp"
#include "common/games/bloom/level/sites.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade::bloom {

inline constexpr std::int32_t level_format_version = 1;
inline constexpr std::int32_t starting_flowers = 100;
inline constexpr std::int32_t levels_per_world = 5;
/// The tutorial is level 0, and the three worlds follow it.
inline constexpr std::int32_t level_count = 1 + 3 * levels_per_world;

/// "tutorial", "1-1" … "3-5".
std::string level_id(std::int32_t number);

/// Bloomers of one kind that enter one after another.
struct Group {
    BloomerKind kind = BloomerKind::sprout;
    std::int32_t count = 1;
    /// Before each of them, except the wave's very first.
    std::int32_t gap_ms = 2'000;
    /// Their health, in percent of the kind's. They drop no more for it.
    std::int32_t strength = 100;

    bool operator==(const Group&) const = default;
};

struct Wave {
    std::vector<Group> groups;

    bool operator==(const Wave&) const = default;
};

/// Standing, unaimed, when the level starts.
struct PlacedTower {
    TowerKind kind = TowerKind::drop;
    Point at;

    bool operator==(const PlacedTower&) const = default;
};

struct Level {
    /// Empty in shipped levels, whose titles are translated.
    std::string title;
    Ground ground;
    Aiming aiming;
    std::int32_t flowers = starting_flowers;
    /// What can be built. In shipped levels, `beam` and `mist` also need their research.
    std::vector<TowerKind> tray{TowerKind::drop};
    /// What can be bought besides water.
    std::vector<Ammo> ammo;
    bool upgrades = false;
    Boost combo = Boost::attack;
    std::vector<PlacedTower> towers;
    std::vector<Wave> waves;

    bool operator==(const Level&) const = default;
};

/// Reads a level file's fields and their limits, and no more, so that a draft opens too. Fails with
/// `bad_level`, `level_too_large` or `level_too_new`; the message names the field.
Result<Level> parse_level(std::string_view file);
std::string write_level(const Level& level);

/// The two dials of difficulty. The numbers are stored and sent: append only.
enum class EquationDial : std::uint8_t { as_designed, given, cards, adjust, table, write, extreme };
enum class RoadDial : std::uint8_t { straight, bends, winding };

std::string_view name_of(EquationDial dial);
std::string_view name_of(RoadDial dial);

/// The same ground under other axes: every coordinate shifts, and nothing moves on the board.
Level with_axes(Level level, Axes axes);
/// The level aimed in another way. The origin and the slopes change where that way needs it.
Level with_dial(Level level, EquationDial dial);

} // namespace chalkade::bloom
