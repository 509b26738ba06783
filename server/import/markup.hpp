#pragma once

#include "server/import/collector.hpp"

#include <string>
#include <string_view>

namespace chalkade::importer {

enum class Markup {
    plain,
    /// Plain, unless it is clearly HTML.
    unstated,
    html,
    markdown,
};

/// A text of a question as the bank holds it. Remarks on what can't be shown, and on a text that
/// passes a limit.
std::string readable_text(std::string_view source, Markup markup, Remarks& remarks);

} // namespace chalkade::importer
