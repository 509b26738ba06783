#pragma once

#include "client/shell/game/stage_visit.hpp"
#include "client/ui/widget.hpp"

#include <optional>
#include <string>

namespace chalkade {

/// A question for which the action waits.
struct QuestionBreak {
    ui::Surface paper;
    /// The head: a picture, what is at stake or has been earned, and any time that is left.
    ui::Widget icon;
    std::string news;
    std::string time_left;
    /// The game's "Go on" button, once the question is answered. It gets its size and the focus.
    std::optional<ui::Widget> onward;
};

/// Where the stage has no card, as after a restart, it is the button alone.
ui::Widget question_break(const StageVisit& visit, QuestionBreak parts);

} // namespace chalkade
