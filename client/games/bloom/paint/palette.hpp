#pragma once

#include "client/gfx/color.hpp"

/// BLOOM's colours. Its art has one outline colour, and light from the top left.
namespace chalkade::bloom::palette {

inline constexpr Color outline = rgb(0x3A2440);
inline constexpr Color paper = rgb(0xFFF8E7);
inline constexpr Color parchment = rgb(0xF6E3B8);
inline constexpr Color wood = rgb(0x9A6238);
inline constexpr Color soft_ink = rgb(0x66506A);
inline constexpr Color go_green = rgb(0x8FE05A);
inline constexpr Color gold = rgb(0xFFC93C);
inline constexpr Color drop_red = rgb(0xA3182F);
inline constexpr Color bomb_lime = rgb(0x9BE022);
inline constexpr Color plague = rgb(0xB03FC4);

/// These are dark enough for text on `paper`. In every formula, graph and hint, a has one colour
/// and b another.
inline constexpr Color slope = rgb(0x1557C0);
inline constexpr Color intercept = rgb(0xB04A00);
inline constexpr Color right = rgb(0x1B7A3A);
inline constexpr Color wrong = rgb(0xC2203A);

} // namespace chalkade::bloom::palette
