#pragma once

#include "common/core/result.hpp"

#include <nlohmann/json_fwd.hpp>

#include <string_view>

namespace chalkade::unpack {

/// Fails with `unreadable_file`, naming the line, or with `too_many_questions` where there are more
/// values than a full bank has.
Result<nlohmann::json> read_json(std::string_view text);

} // namespace chalkade::unpack
