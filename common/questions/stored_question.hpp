#pragma once

#include "common/questions/question.hpp"
#include "schemas/bank_generated.h"

#include <optional>

namespace chalkade {

stored::QuestionT to_stored(const Question& question);
/// Nothing for a question that couldn't be asked: an unknown kind, or no right answer.
std::optional<Question> from_stored(stored::QuestionT question);

} // namespace chalkade
