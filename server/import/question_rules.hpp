#pragma once

#include "server/import/collector.hpp"

#include <optional>
#include <string_view>

/// What makes a question playable, whatever format it came from.
namespace chalkade::importer {

inline constexpr std::size_t highest_grade = 12;

/// Drops repeated answers and pictures that can't be drawn, and remarks on all else that is amiss.
void apply_question_rules(Question& question, Remarks& remarks);

/// The two options of a true-or-false question.
std::vector<Option> true_false_options(bool truth);

/// Words such as "yes" and "1" count only where the question is `stated` to be true or false.
std::optional<bool> truth_of(std::string_view text, bool stated);

/// As Moodle's formats mean it: a wrong `*` stands for every other answer, and gives the hint.
void add_typed_answer(Option answer, Question& question, Remarks& remarks);

/// Remarks on a number whose comma or point may mark thousands.
std::optional<Rational> read_number(std::string_view text, Remarks& remarks);

/// Reads `5`, `1..5`, or a value and its tolerance as `5 ± 0.1`, `5 +/- 0.1` or `5:0.1`.
std::optional<NumberKey> read_number_key(std::string_view text, Remarks& remarks);

} // namespace chalkade::importer
