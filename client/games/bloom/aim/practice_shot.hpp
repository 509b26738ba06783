#pragma once

#include "client/games/bloom/aim/exercise.hpp"
#include "client/gfx/canvas.hpp"

#include <optional>

/// A task told without words: a Bloomer stands on the target, and each try is fired at it.
namespace chalkade::bloom::aim {

/// Where the Bloomer stands. There is none in `solve`, where it would mark the answer, or on a
/// board so small that it would hide the graph.
std::optional<Rect> dummy_room(const Task& task, const BoardFrame& frame);
/// Where the latest try's shot is, for as long as it flies.
std::optional<Place> practice_shot(const Exercise& exercise);

/// It is cured by a hit, and snaps at a miss.
void draw_dummy(Canvas& canvas, const BoardFrame& frame, const Exercise& exercise, bool calm);
void draw_practice_shot(Canvas& canvas, const BoardFrame& frame, const Exercise& exercise);

} // namespace chalkade::bloom::aim
