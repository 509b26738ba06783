#pragma once

#include "client/shell/question/question_panel.hpp"

namespace chalkade {

struct SheetShape {
    Vec2 size;
    /// Smaller text and margins, for a phone.
    bool compact = false;
    /// The answers go beside the question, and not under it.
    bool low = false;
    Color ink = ui::theme::ink;
    float text_scale = 1;
};

/// The panel's three areas on one sheet, for a game that asks between its own scenes. `head` is
/// a row whose text the sheet sizes, and `button` goes beside the feedback. The game gives it a
/// surface and a place.
ui::Widget question_sheet(QuestionPanel& panel, const SheetShape& shape, ui::Widget head,
                          std::optional<ui::Widget> button);

} // namespace chalkade
