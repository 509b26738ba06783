#pragma once

#include "client/games/bloom/aim/formula_text.hpp"
#include "client/gfx/canvas.hpp"

#include <vector>

/// Drawing formulas. A `size` is the em, in design units.
namespace chalkade::bloom::aim {

Vec2 formula_extent(Canvas& canvas, const Formula& formula, float size);
/// For layout, which has no canvas to measure with.
Vec2 likely_extent(const Formula& formula, float size);
/// Broken before equals signs, into lines that are likely to fit.
std::vector<Formula> broken_to_fit(const Formula& formula, float size, float width);
/// Smaller than `size` where `room` is too narrow.
void draw_formula(Canvas& canvas, const Formula& formula, Rect room, float size,
                  TextAlign align = TextAlign::center);

} // namespace chalkade::bloom::aim
