#pragma once

#include "server/import/markup.hpp"

#include <optional>
#include <string_view>

/// GIFT's escapes and its `[html]` tags.
namespace chalkade::importer {

/// The first `sign` from `from` on that has no backslash before it. `from` must not be in the
/// middle of an escape.
std::size_t find_unescaped(std::string_view text, std::string_view sign, std::size_t from = 0);

/// The same for any one of `signs`.
std::size_t find_any_unescaped(std::string_view text, std::string_view signs, std::size_t from = 0);

/// Takes a leading `[html]`, `[markdown]`, `[plain]` or `[moodle]` off `text`.
std::optional<Markup> take_markup_tag(std::string_view& text);

/// Unescaped and readable. `inherited` holds unless the text has a tag of its own.
std::string gift_text(std::string_view source, Markup inherited, Remarks& remarks);

} // namespace chalkade::importer
