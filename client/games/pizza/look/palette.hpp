#pragma once

#include "client/gfx/color.hpp"

#include <array>

namespace chalkade::pizza::palette {

inline constexpr Color night = rgb(0x120C24);
inline constexpr Color panel = rgb(0x241A45);
inline constexpr Color card = rgb(0x382A66);
inline constexpr Color edge = rgb(0x8E6FE0);
inline constexpr Color ink = rgb(0xFFF6E0);
inline constexpr Color soft_ink = rgb(0xCFC4F2);
inline constexpr Color gold = rgb(0xFFCF4A);
inline constexpr Color cyan = rgb(0x5FE6FF);
inline constexpr Color mint = rgb(0x7DFFB8);
inline constexpr Color violet = rgb(0xC58BFF);
inline constexpr Color ember = rgb(0xFF8A2B);
inline constexpr Color danger = rgb(0xFF4D78);

/// By slot, as the mages' robes are.
inline constexpr std::array<Color, 4> robes{rgb(0x6FB0FF), rgb(0x7FE070), rgb(0xFF7AD9), white};
/// By `Spell`.
inline constexpr std::array<Color, 4> spells{cyan, gold, violet, rgb(0xD8E8FF)};

} // namespace chalkade::pizza::palette
