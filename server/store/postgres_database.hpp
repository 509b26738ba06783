#pragma once

#include "common/core/result.hpp"
#include "server/store/postgres_connection.hpp"

#include <memory>

namespace chalkade::store {

/// Connects, and makes or migrates the tables. The connection waits as long as a large migration or
/// copy can take. Fails with `storage_failed` or `database_too_new`.
Result<std::unique_ptr<PostgresConnection>> open_postgres(const PostgresAccess& access);

} // namespace chalkade::store
