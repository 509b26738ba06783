#pragma once

#include "common/games/bloom/camp.hpp"

#include <cstdint>

/// Where a strategist stands among the levels. Worlds count from 1, and the tutorial is in the
/// first.
namespace chalkade::bloom::camp {

inline constexpr std::int32_t world_count = level_count / levels_per_world;
inline constexpr std::int32_t most_stars = 3;

constexpr std::int32_t world_of(std::int32_t level) {
    return level == 0 ? 1 : (level - 1) / levels_per_world + 1;
}

constexpr std::int32_t first_level_of(std::int32_t world) {
    return world == 1 ? 0 : (world - 1) * levels_per_world + 1;
}

constexpr std::int32_t boss_level_of(std::int32_t world) {
    return world * levels_per_world;
}

constexpr bool is_boss_level(std::int32_t level) {
    return level == boss_level_of(world_of(level));
}

constexpr Land land_of(std::int32_t world) {
    return world == 1 ? Land::meadow : world == 2 ? Land::marsh : Land::crags;
}

constexpr BloomerKind boss_of(std::int32_t world) {
    return world == 1   ? BloomerKind::bramble_baron
           : world == 2 ? BloomerKind::bog_hag
                        : BloomerKind::bloom_heart;
}

/// A locked one, where the camp holds none.
LevelRecord record_of(const Camp& camp, std::int32_t level);
bool cleared(const Camp& camp, std::int32_t level);
/// The first open level beyond those that are cleared; failing that, the last that is open.
std::int32_t next_level(const Camp& camp);
bool any_challenge_open(const Camp& camp);

/// Part 0 is the opening, and parts 1 to 3 end the worlds.
bool story_seen(const Camp& camp, std::int32_t part);
bool story_earned(const Camp& camp, std::int32_t part);

} // namespace chalkade::bloom::camp
