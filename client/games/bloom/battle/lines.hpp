#pragma once

#include "client/games/bloom/battle/battle.hpp"
#include "client/gfx/canvas.hpp"

/// Where the towers are aimed, as graphs and as formulas. `selected` may be null.
namespace chalkade::bloom::battle {

void draw_lines(Canvas& canvas, const Battle& battle, const TowerSeen* selected);
void draw_formulas(Canvas& canvas, const Battle& battle, const TowerSeen* selected);
/// Only on a shared board.
void draw_owners(Canvas& canvas, const Battle& battle);

} // namespace chalkade::bloom::battle
