#pragma once

#include "common/core/result.hpp"
#include "server/host/records.hpp"

namespace chalkade::store {

class Connection;

/// Inside the caller's transaction. Fails with `ownership_lost` or `code_taken`.
Result<void> apply_write(Connection& sql, const RoomWrite& write);

} // namespace chalkade::store
