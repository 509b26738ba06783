#pragma once

#include "client/gfx/canvas.hpp"

namespace chalkade::ui {

enum class Symbol : std::uint8_t {
    none,
    tick,
    cross,
    play,
    pause,
    menu,
    back,
    forward,
    again,
    home,
    gear,
    speaker,
    people,
    bulb,
    star,
    warning,
    plus,
    minus,
};

/// In one colour, as large as fits in `rect`.
void draw_symbol(Canvas& canvas, Symbol symbol, Rect rect, Color color);

} // namespace chalkade::ui
