#pragma once

#include "client/games/bloom/paint/board_frame.hpp"
#include "client/gfx/canvas.hpp"

namespace chalkade::bloom {

/// Water, mud and stony ground. Neighbouring points of one kind merge into one patch.
void draw_patches(Canvas& canvas, const Ground& ground, const BoardFrame& frame);
/// Ripples, puddles and boulders, wherever the road leaves room.
void draw_patch_details(Canvas& canvas, const Ground& ground, const Road& road,
                        const BoardFrame& frame, float seconds);

} // namespace chalkade::bloom
