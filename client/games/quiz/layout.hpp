#pragma once

#include "client/platform/geometry.hpp"
#include "common/questions/card.hpp"

namespace chalkade::quiz {

/// Where a question's parts go, under the strip along the top.
struct Places {
    Rect blackboard;
    Rect answers;
    /// For the verdict and the explanation. It has no height while a small screen needs the room.
    Rect foot;
    /// Smaller text and margins, for a phone.
    bool compact = false;
    /// The verdict stands beside the explanation, and not under it.
    bool one_line_foot = false;
};

/// What the foot has to hold.
struct FootNeeds {
    bool verdict = false;
    bool explanation = false;
};

bool has_pictured_boards(const QuestionCard& card);
float verdict_height(bool compact, float text_scale);
Places lay_out(Rect screen, float text_scale, const QuestionCard& card, FootNeeds needs);

} // namespace chalkade::quiz
