#pragma once

#include "common/core/result.hpp"
#include "server/host/records.hpp"

namespace chalkade::store {

class Connection;

/// The id of the room that hasn't ended and has this code, or had it. Empty for none.
std::string room_with_code(Connection& sql, const std::string& code);

/// Inside the caller's transaction. A new room becomes `node`'s. Fails with `ownership_lost` or
/// `code_taken`.
Result<void> apply_write(Connection& sql, const RoomWrite& write, std::string_view node = "");

} // namespace chalkade::store
