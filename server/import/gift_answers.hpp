#pragma once

#include "server/import/markup.hpp"

#include <string_view>

namespace chalkade::importer {

/// Sets the kind, the answers, the hint and the explanation from what stands between a question's
/// braces. `markup` is that of the question's text.
void read_gift_answers(std::string_view braces, Markup markup, Question& question,
                       Remarks& remarks);

} // namespace chalkade::importer
