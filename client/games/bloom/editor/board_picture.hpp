#pragma once

#include "client/games/bloom/editor/pencil.hpp"
#include "client/gfx/canvas.hpp"

namespace chalkade::bloom::editor {

/// The draft as it will be played, under the open tool's guides and the marks of its flaws.
void draw_board(Canvas& canvas, const Bench& bench, const Pencil& pencil, const BoardFrame& frame,
                bool with_cursor);
/// The mark of a place where a tower can stand.
void draw_place(Canvas& canvas, Vec2 center, float side);
void draw_warning(Canvas& canvas, Vec2 center, float radius);

} // namespace chalkade::bloom::editor
