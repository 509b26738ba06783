#pragma once

#include "common/core/result.hpp"
#include "common/questions/card.hpp"
#include "common/questions/question.hpp"

#include <string>

namespace chalkade {

struct Judgement {
    bool correct = false;
    /// What the pupil gave, as a report shows it.
    std::string answer;
    /// The author's words for this very answer, if any.
    std::string feedback;
    std::string misconception;
};

/// Here `response.boards` are positions in `question.options`. A response that is no answer at all
/// is refused, and must not count as a try.
Result<Judgement> judge(const Question& question, const Response& response);

/// Several answers as one cell of a report.
std::string join_answers(const std::vector<std::string>& answers);

} // namespace chalkade
