#pragma once

#include "common/core/random.hpp"
#include "common/core/result.hpp"
#include "common/questions/question.hpp"

#include <string>
#include <string_view>

namespace chalkade {

struct GeneratedQuestion {
    /// With every template filled in, and no generator.
    Question question;
    /// What was drawn, for the attempt's record: "a=7 b=5".
    std::string values;
};

/// Fills in a question that has a generator. `language` is the bank's. Fails when the generator is
/// unknown, its arguments are bad, or a template names a value that it doesn't give; whether it
/// fails doesn't depend on `random`.
Result<GeneratedQuestion> generate_question(const Question& pattern, std::string_view language,
                                            Random& random);

} // namespace chalkade
