#pragma once

#include "server/import/html.hpp"

namespace chalkade::importer {

/// The same HTML with only the elements that shape its text, and no attributes. Gumbo takes
/// quadratic time over deep nesting and long attribute lists, and aborts on some mixtures of SVG,
/// MathML and tables, so it is given nothing else. Empty, with a fault, past a limit.
std::string simplified_html(std::string_view html, UnknownTags unknown_tags, Remarks& remarks);

} // namespace chalkade::importer
