#pragma once

#include "server/store/sql.hpp"

#include <cstdint>

namespace chalkade::store {

/// The version that this release writes.
std::int64_t newest_schema_version();

/// Applies the migrations that the database lacks, inside the caller's transaction.
void migrate(Connection& connection);

} // namespace chalkade::store
