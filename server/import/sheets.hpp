#pragma once

#include "server/import/collector.hpp"

namespace chalkade::unpack {
class Zip;
}

namespace chalkade::importer {

/// Reads the chosen sheet of a workbook, or else every sheet that has a header. `layout.used` holds
/// the choices, and is filled in from the first sheet that is read.
Result<void> read_workbook(unpack::Zip zip, ImportLayout& layout, Collector& collector);

} // namespace chalkade::importer
