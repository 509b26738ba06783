#pragma once

#include <cstddef>
#include <cstdint>

/// What a level may hold. A level within these fits `limits::level_file_bytes` when it is written.
namespace chalkade::bloom::bounds {

inline constexpr std::size_t title_characters = 40;
inline constexpr std::size_t road_corners = 40;
inline constexpr std::size_t modes = 8;
inline constexpr std::size_t slopes = 24;
/// Of a slope's rise and of its run: a longer step leaves a tower's range.
inline constexpr std::int32_t slope_part = 8;
inline constexpr std::int32_t flowers = 2'000;
inline constexpr std::size_t placed_towers = 12;
inline constexpr std::size_t waves = 12;
inline constexpr std::size_t groups_per_wave = 8;
inline constexpr std::int32_t bloomers_per_wave = 60;
inline constexpr std::int32_t least_gap_ms = 200;
inline constexpr std::int32_t most_gap_ms = 20'000;
inline constexpr std::int32_t least_strength = 25;
inline constexpr std::int32_t most_strength = 1'000;

/// What the lint asks for.
inline constexpr std::size_t least_road_points = 10;
inline constexpr std::int32_t least_places = 20;
inline constexpr std::size_t least_slopes = 3;

} // namespace chalkade::bloom::bounds
