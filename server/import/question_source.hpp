#pragma once

#include "server/import/remarks.hpp"

#include <nlohmann/json_fwd.hpp>

/// A question as JSON with nothing left out, as the editor's routes and our archive hold it.
namespace chalkade {

/// Fields that are empty or have their usual value are absent.
nlohmann::json source_of(const Question& question);

struct CheckedQuestion {
    Question question;
    std::vector<std::string> warnings;
};

/// Held to the rules of an imported question. Fails with `bad_question`.
Result<CheckedQuestion> check_question(const nlohmann::json& source);

/// Whether games can deal these out by grade: each has one from 1 to 3, and no grade is empty.
bool suits_grades(std::span<const Question> questions);
/// One line of limited length.
std::string tidy_title(std::string_view title);

/// In a form that `parse_number` reads back exactly.
std::string exact_text(const Rational& number);

namespace importer {

/// Sets the fields that `source` has, and leaves the others.
void read_source(const nlohmann::json& source, Question& question, Remarks& remarks);

} // namespace importer
} // namespace chalkade
