#pragma once

#include "common/core/result.hpp"
#include "server/store/results.hpp"

#include <functional>
#include <string>

/// A room's reports, as the text of their routes.
namespace chalkade::reports {

using AttemptVisitor = std::function<void(const store::PupilAttempt&)>;
/// Shows the visitor every attempt, oldest first.
using AttemptSource = std::function<Result<void>(const AttemptVisitor&)>;

/// A list with one object a try.
Result<std::string> attempts_json(const AttemptSource& attempts);

/// One row a try, under a header that holds the JSON's keys.
Result<std::string> attempts_csv(const AttemptSource& attempts, char separator = ',');

/// `{"questions", "skills", "misconceptions", "graphs"}`, from first tries. The first two have the
/// most missed first. A generated question is one entry, shown by an asking that was missed, if any
/// was.
Result<std::string> summary_json(const AttemptSource& attempts);

} // namespace chalkade::reports
