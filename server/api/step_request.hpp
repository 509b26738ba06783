#pragma once

#include "server/api/call.hpp"
#include "server/api/json.hpp"

namespace chalkade::api {

/// Reads `game`, `bank`, `settings`, `level_file`, `topics` and `lesson_step` from an object,
/// checks them, and finds the questions. Without `bank` they are those of `present`, or else the
/// English pack.
Result<StepRequest> parse_step(const Call& call, const Json& fields,
                               const RoomOverview* present = nullptr);

} // namespace chalkade::api
