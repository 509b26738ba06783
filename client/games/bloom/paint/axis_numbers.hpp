#pragma once

#include "client/games/bloom/paint/board_frame.hpp"
#include "client/gfx/canvas.hpp"

#include <string>
#include <vector>

namespace chalkade::bloom {

struct AxisNumber {
    std::string text;
    /// The point that it numbers.
    Point point;
    /// Round its digits, on the screen.
    Rect box;
};

TextStyle axis_number_style(const BoardFrame& frame, float text_scale);
/// Every whole number if they all fit, and else every second, fifth or tenth. None touches another
/// or leaves the canvas. The origin has one 0, for both axes.
std::vector<AxisNumber> axis_numbers(Canvas& canvas, const BoardFrame& frame, float text_scale);

} // namespace chalkade::bloom
