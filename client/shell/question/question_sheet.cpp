#include "client/shell/question/question_sheet.hpp"

namespace chalkade {

ui::Widget question_sheet(QuestionPanel& panel, const SheetShape& shape, ui::Widget head,
                          std::optional<ui::Widget> button) {
    const Rect inner = Rect{0, 0, shape.size.x, shape.size.y}.inset(shape.compact ? 10 : 24);
    // The head grows with the text, as far as the question can spare the room.
    const float top = std::max(34.0F, std::min(34 + 50 * (shape.text_scale - 1), inner.height / 7));
    const float foot = button || panel.has_feedback() ? std::min(96.0F, inner.height / 5) : 0;
    const Rect middle{inner.x, inner.y + top, inner.width, inner.height - top - foot - 6};
    const Vec2 cut = shape.low ? Vec2{middle.width * 0.4F, 0}
                               : Vec2{0, middle.height * (panel.has_own_picture() ? 0.5F : 0.32F)};
    const Rect asked{middle.x, middle.y, shape.low ? cut.x - 8 : middle.width,
                     shape.low ? middle.height : cut.y - 8};
    const Rect answers{middle.x + cut.x, middle.y + cut.y, middle.width - cut.x,
                       middle.height - cut.y};

    ui::Widget last_row = ui::row(ui::column(panel.feedback_area()).grow()).gap(8);
    if (button) {
        last_row.add(std::move(*button));
    }
    const float size = shape.compact ? 24 : 34;
    return ui::stack(
        std::move(head).font_size(shape.compact ? 16 : 22).at({inner.x, inner.y, inner.width, top}),
        panel.question_area(asked.size(), {shape.ink, size, 16}).at(asked),
        panel.answer_area(answers.size(), {.size = size * 0.85F, .gap = 10}).at(answers),
        std::move(last_row).at({inner.x, inner.bottom() - foot, inner.width, foot}));
}

} // namespace chalkade
