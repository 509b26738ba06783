#pragma once

#include "client/games/bloom/battle/plan.hpp"
#include "client/gfx/canvas.hpp"

/// What the plan shows on the board: places, the ghost, ranges and targets.
namespace chalkade::bloom::battle {

void draw_marks_on_ground(Canvas& canvas, const Battle& battle, const Plan& plan);
void draw_marks_over_figures(Canvas& canvas, const Battle& battle, const Plan& plan);

} // namespace chalkade::bloom::battle
