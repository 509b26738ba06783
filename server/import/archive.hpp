#pragma once

#include "server/import/collector.hpp"

#include <nlohmann/json_fwd.hpp>

namespace chalkade::unpack {
class Zip;
}

namespace chalkade::importer {

/// Takes the title, the language and the grading from the JSON that heads one of our own files.
/// Fails with `unsupported_format` for a later version.
Result<void> read_bank_head(const nlohmann::json& head, Collector& collector);

/// Our own ZIP archive of a bank and its pictures.
Result<void> read_archive(unpack::Zip& zip, Collector& collector);

} // namespace chalkade::importer
