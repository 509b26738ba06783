#pragma once

#include "common/core/result.hpp"
#include "server/store/sql.hpp"

#include <filesystem>
#include <memory>

namespace chalkade::store {

/// Creates the file if need be, checks it, and migrates it. A file that fails with
/// `database_damaged` or `database_too_new` is left as it was.
Result<std::unique_ptr<Connection>> open_for_writing(const std::filesystem::path& file);

/// For a file that `open_for_writing` accepted. Throws `SqlFailure`.
std::unique_ptr<Connection> open_for_reading(const std::filesystem::path& file);

/// See `Database::scrub`. For the writing connection, outside any transaction. Throws `SqlFailure`.
Result<void> scrub_file(Connection& writer);

} // namespace chalkade::store
