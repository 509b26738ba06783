#pragma once

#include "server/import/collector.hpp"

#include <string_view>

/// Moodle's GIFT format.
namespace chalkade::importer {

/// How many braces open something that only GIFT would put there, such as `{=` or `{T}`.
std::size_t count_gift_answers(std::string_view text);

/// `$course$/top/Maths/Lines` is "Maths / Lines". A doubled slash is part of a name.
std::string category_name(std::string_view path);

Result<void> read_gift(std::string_view text, Collector& collector);

} // namespace chalkade::importer
