#pragma once

#include "server/import/collector.hpp"

namespace chalkade::importer {

/// Finds which format a text is in, and reads it. Returns the format's name. `layout.used` holds
/// the choices, and is filled in.
Result<std::string> read_text(std::string_view text, std::string_view filename,
                              ImportLayout& layout, Collector& collector);

} // namespace chalkade::importer
