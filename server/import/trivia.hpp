#pragma once

#include "server/import/collector.hpp"

#include <nlohmann/json_fwd.hpp>

namespace chalkade::importer {

/// Open Trivia DB's JSON: its `results`, or a bare list of them.
Result<void> read_trivia(const nlohmann::json& file, Collector& collector);

} // namespace chalkade::importer
