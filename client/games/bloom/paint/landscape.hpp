#pragma once

#include "client/games/bloom/paint/board_frame.hpp"
#include "client/gfx/canvas.hpp"

#include <cstdint>

/// Everything under the figures. `seconds` drives ripples and swaying: keep it still for reduced
/// motion.
namespace chalkade::bloom {

enum class Mood : std::uint8_t { calm, happy, angry, sad };

/// The country round the board, over the whole screen.
void draw_surroundings(Canvas& canvas, Land land, Rect screen, const BoardFrame& frame,
                       float seconds);
/// Grass, terrain and the road, with marks that show which way it is walked. The road may be
/// unfinished, or missing.
void draw_ground(Canvas& canvas, const Ground& ground, const BoardFrame& frame, float seconds);
/// Grid lines, both axes and their numbers. At an `emphasis` of 1 the ground pales into graph
/// paper, for aiming.
void draw_grid(Canvas& canvas, const BoardFrame& frame, float emphasis, float text_scale);
/// The axes' numbers alone, to go over figures while aiming.
void draw_axis_numbers(Canvas& canvas, const BoardFrame& frame, float text_scale);
/// Over the figures and under the HUD. `strength` runs from 0 to 1.
void draw_light(Canvas& canvas, Rect screen, Mood mood, float strength);

} // namespace chalkade::bloom
