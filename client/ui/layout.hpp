#pragma once

#include "client/ui/widget.hpp"

namespace chalkade::ui {

/// Gives every widget its `rect`, `text_size` and `content_height`, as if nothing were scrolled.
void lay_out(Widget& root, Rect room, Fonts& fonts, float text_scale);

/// What is left of its rectangle inside its padding and above its surface's depth.
Rect content_rect(const Widget& widget);

} // namespace chalkade::ui
