#pragma once

#include "client/gfx/color.hpp"

namespace chalkade::ui {

/// A rounded slab, as buttons, boards and panels are drawn.
struct Surface {
    Color fill;
    Color edge;
    float edge_width = 0;
    float radius = 0;
    /// The thickness that shows below it, and that a press pushes in.
    float depth = 0;
    bool shadow = false;
};

/// A button's colours.
struct Tone {
    Color fill;
    Color ink;
};

namespace theme {

inline constexpr Color ink = rgb(0x004259);
inline constexpr Color soft_ink = rgb(0x466875);
inline constexpr Color paper = rgb(0xFFFDF0);
inline constexpr Color cream = rgb(0xFAFDC8);
inline constexpr Color chalk = rgb(0xFFFFFF);
inline constexpr Color orange = rgb(0xD86604);
inline constexpr Color sun = rgb(0xFFC93C);
inline constexpr Color sky = rgb(0x8FDCF5);
inline constexpr Color green = rgb(0x1F7F3A);
inline constexpr Color red = rgb(0xC22F2F);
inline constexpr Color focus = rgb(0x7A2FE0);

inline constexpr Tone primary{sun, ink};
inline constexpr Tone secondary{sky, ink};
inline constexpr Tone plain{white, ink};
inline constexpr Tone right{green, white};
inline constexpr Tone wrong{red, white};
inline constexpr Tone disabled{rgb(0xE2E6E2), soft_ink};

inline constexpr Surface panel{paper, ink, 4, 28, 6, true};
inline constexpr Surface chip{white, ink, 3, 24};

inline constexpr float small_text = 18;
inline constexpr float body_text = 22;
inline constexpr float button_text = 24;
inline constexpr float heading_text = 34;

/// The least width and height of anything that can be pressed.
inline constexpr float touch_target = 48;

} // namespace theme
} // namespace chalkade::ui
