#pragma once

#include "common/games/bloom/level/kinds.hpp"

#include <cstdint>

/// The numbers that the game's design fixes. The rest are tuning, and reach views in the scene.
namespace chalkade::bloom {

inline constexpr std::int32_t steps_per_second = 20;
inline constexpr std::int32_t castle_health = 100;
inline constexpr std::int32_t combo_defeats = 5;
inline constexpr std::int32_t combo_gap_ms = 2'000;

/// In tiles each way. It belongs to the kind and never changes, as it decides the targets.
constexpr std::int32_t range_of(TowerKind kind) {
    return aimed_by_function(kind) ? 8 : 10;
}

} // namespace chalkade::bloom
