#pragma once

#include "common/core/result.hpp"
#include "server/store/sqlite_connection.hpp"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace chalkade::store {

/// Creates the file if need be, checks it, and migrates it. A file that fails with
/// `database_damaged`, `database_too_new` or `restore_interrupted` is left as it was.
Result<std::unique_ptr<SqliteConnection>> open_for_writing(const std::filesystem::path& file);

/// For a file that `open_for_writing` accepted. Throws `SqlFailure`.
std::unique_ptr<SqliteConnection> open_for_reading(const std::filesystem::path& file);

/// What a file is to the user, which decides how it is checked and what its errors advise.
enum class FileRole : std::uint8_t { database, backup };

/// Checks a file that must hold Chalkade's tables, and neither creates, migrates nor changes it.
Result<std::unique_ptr<SqliteConnection>> open_untouched(const std::filesystem::path& file,
                                                         FileRole role);

/// `database_damaged`, with advice.
Error damaged_file(const std::filesystem::path& file, FileRole role, std::string reason);

/// The file whose name is the database's and then `ending`, beside the database's real place.
std::filesystem::path companion_of(const std::filesystem::path& file, std::string_view ending);
inline constexpr std::string_view log_ending = "-wal";
inline constexpr std::string_view log_index_ending = "-shm";
inline constexpr std::string_view lock_ending = ".lock";
/// While this one exists, a restore has not finished, and nothing opens the database.
inline constexpr std::string_view restoring_ending = ".restoring";

/// See `Database::scrub`. For the writing connection, outside any transaction. Throws `SqlFailure`.
Result<void> scrub_file(Connection& writer);

} // namespace chalkade::store
