#pragma once

#include "server/import/collector.hpp"

namespace chalkade::importer {

/// Whether the text opens as XML with a `<quiz>`, or with a bare `<question>`.
bool is_moodle_xml(std::string_view text);

Result<void> read_moodle_xml(std::string_view text, Collector& collector);

} // namespace chalkade::importer
