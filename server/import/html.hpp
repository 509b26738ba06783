#pragma once

#include "server/import/collector.hpp"

#include <string>
#include <string_view>

namespace chalkade::importer {

/// What becomes of `<word>` when it is no HTML element.
enum class UnknownTags { drop, keep_as_text };

/// The text that a browser would show, with a line for each paragraph. Its pictures go into the
/// remarks, as do the sounds and formulas that it leaves out.
std::string html_to_text(std::string_view html, UnknownTags unknown_tags, Remarks& remarks);

/// For a text in which only `&amp;` and its like are HTML.
std::string without_entities(std::string_view text, Remarks& remarks);

/// Whether it holds a closed element, a line break or a picture, as opposed to a bare `a<b`.
bool has_html_elements(std::string_view text);

} // namespace chalkade::importer
