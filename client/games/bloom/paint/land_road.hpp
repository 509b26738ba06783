#pragma once

#include "client/games/bloom/paint/board_frame.hpp"
#include "client/gfx/canvas.hpp"

/// Both need a road of at least one point.
namespace chalkade::bloom {

/// Goes under the terrain's patches.
void draw_road(Canvas& canvas, const Ground& ground, const Road& road, const BoardFrame& frame);
/// Goes over them: fords, pebbles, the way that it is walked, and its overgrown entrance.
void draw_road_marks(Canvas& canvas, const Ground& ground, const Road& road,
                     const BoardFrame& frame, float seconds);

} // namespace chalkade::bloom
