#pragma once

#include "server/reports/answers.hpp"
#include "server/reports/report.hpp"
#include "server/reports/terms.hpp"

#include <string>

/// Reports as the text of their routes.
namespace chalkade::reports {

std::string report_json(const Report& report, const Terms& terms);
std::string answers_json(const PupilAnswers& answers);

} // namespace chalkade::reports
