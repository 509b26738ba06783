#pragma once

#include "server/projector/screens.hpp"
#include "server/reports/question_spreads.hpp"
#include "server/reports/terms.hpp"
#include "server/store/given_answers.hpp"

#include <cstdint>
#include <vector>

namespace chalkade::projector {

/// Each holds all that those before it do.
enum class Disclosure : std::uint8_t {
    question,
    /// How often each answer was given, with no sign of which is right.
    spread,
    answer,
};

/// With `own_numbers` the question is only an example, so the answers aren't its own: it has no
/// spread, and its reveal counts the slips instead.
Json shown_question(const reports::QuestionExample& question, bool own_numbers,
                    const std::vector<store::GivenAnswer>& answers, Disclosure disclosure,
                    const reports::Terms& terms);

/// Puts `reports::MisconceptionCounts` into words.
Json shown_slips(const Json& counts, const reports::Terms& terms);

} // namespace chalkade::projector
