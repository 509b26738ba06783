#include "client/shell/game/question_break.hpp"

#include "client/shell/game/game_sheet.hpp"
#include "client/ui/widgets.hpp"

#include <cmath>

namespace chalkade {

using namespace ui;

Widget question_break(const StageVisit& visit, QuestionBreak parts) {
    const float scale = visit.stage.text_scale();
    const float size = (visit.compact() ? 16 : 22) / scale;
    std::optional<Widget> onward;
    if (parts.onward) {
        onward = std::move(*parts.onward)
                     .font_size(visit.compact() ? size + 2 : 24 / std::sqrt(scale))
                     .autofocus();
    }
    if (!visit.stage.card()) {
        return onward ? column(std::move(*onward)).centered() : Widget();
    }
    Widget head =
        row(std::move(parts.icon), text(std::move(parts.news), size).bold().named("question-news"))
            .gap(8)
            .justify(Align::center);
    if (!parts.time_left.empty()) {
        head.children.back().layout.grow = 1;
        head.add(text(std::move(parts.time_left), size, theme::red).bold().named("choice-timer"));
    }
    return question_over_game(visit.stage, parts.paper, std::move(head), std::move(onward));
}

} // namespace chalkade
