#pragma once

#include <optional>
#include <string>
#include <string_view>

/// PostgreSQL's text can't hold a zero byte or broken UTF-8, and SQLite's can. So such a byte is
/// stored as U+0001 and two hexadecimal digits, and so is U+0001 itself.
namespace chalkade::store {

/// Each gives nothing for a text that stays as it is.
std::optional<std::string> escaped_for_postgres(std::string_view text);
std::optional<std::string> unescaped_from_postgres(std::string_view stored);

} // namespace chalkade::store
