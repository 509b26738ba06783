#pragma once

#include "client/gfx/color.hpp"

/// The colours of the art under assets/art/doors, for what is drawn without a sprite.
namespace chalkade::doors::palette {

inline constexpr Color ink = rgb(0x004259);
inline constexpr Color cream = rgb(0xFAFDC8);
inline constexpr Color board = rgb(0x7B811D);
inline constexpr Color orange = rgb(0xD86604);
inline constexpr Color chalk = rgb(0xFFFFFF);
inline constexpr Color paper = rgb(0xFFFEF6);
inline constexpr Color sun = rgb(0xFFD045);
inline constexpr Color coral = rgb(0xF7766A);
inline constexpr Color sky = rgb(0xA8E3F5);
inline constexpr Color blue = rgb(0x45A5E0);
inline constexpr Color teal = rgb(0x35BFAC);
inline constexpr Color leaf = rgb(0x8BCB52);
inline constexpr Color green = rgb(0x48A653);
inline constexpr Color lilac = rgb(0xB79BE8);
inline constexpr Color pine = rgb(0xF6D39A);
inline constexpr Color wood = rgb(0xE5A860);
inline constexpr Color dark_wood = rgb(0xC6843D);
inline constexpr Color shade = ink.faded(0.14F);

/// The art's outline weight, in design units.
inline constexpr float outline = 3;

} // namespace chalkade::doors::palette
