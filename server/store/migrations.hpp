#pragma once

#include "common/core/result.hpp"
#include "server/store/sql.hpp"

#include <cstdint>

namespace chalkade::store {

/// The version that this release writes.
std::int64_t newest_schema_version();

/// `database_too_new`. `what` is such as "backup school.db".
Error too_new(std::string_view what, std::int64_t version);

/// Applies the migrations that the database lacks, inside the caller's transaction.
void migrate(Connection& connection);

} // namespace chalkade::store
