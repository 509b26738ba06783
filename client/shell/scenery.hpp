#pragma once

#include "client/ui/widget.hpp"

#include <string>

/// The shell's own pictures. `seconds` moves them.
namespace chalkade {

/// The school on its hill, behind every screen that isn't a game.
void draw_schoolyard(Canvas& canvas, float seconds);

ui::Widget logo(float height, float seconds);
/// A 480x300 sprite in a frame, cropped to fill whatever room it gets.
ui::Widget framed_picture(std::string sprite);
/// In place of a cover, for questions with no game.
ui::Widget framed_questions();
/// A blackboard in a wooden frame, to write on in white.
void draw_blackboard(Canvas& canvas, Rect rect);
/// Three hopping dots, for a wait.
ui::Widget waiting_dots(float seconds);

} // namespace chalkade
