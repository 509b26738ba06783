#pragma once

#include "client/ui/widget.hpp"

namespace chalkade::ui {

/// The text size that gives `size` at the player's `text_scale`, but on a phone no more than
/// `most` on the screen.
float phone_text(Rect screen, float text_scale, float size, float most);
/// A dialog's heading. On a phone it grows less than the words under it, and leaves them the room.
Widget dialog_title(std::string words, Rect screen, float text_scale);
/// As `dialog` in widgets.hpp, under a heading of the caller's making.
Widget dialog(std::string id, Widget title, Widget body, std::optional<Widget> footer, float width);

} // namespace chalkade::ui
