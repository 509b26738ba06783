#pragma once

#include "server/import/collector.hpp"
#include "server/import/table_header.hpp"

namespace chalkade::importer {

/// Reads a question from each row below `header`. `rows` starts at the table's first row.
Result<void> read_table(Rows& rows, const Header& header, Collector& collector);

} // namespace chalkade::importer
