#pragma once

#include <filesystem>

/// SQLite checks a file's structure, but not a changed byte inside a value. So a backup carries a
/// mark and a checksum, in the two fields of the header that SQLite leaves to its user.
///
/// Closing a file drops the process's locks on it, so call these only while no connection has it.
namespace chalkade::store {

/// Both are false if the file can't be read or written.
bool seal(const std::filesystem::path& file);
bool unseal(const std::filesystem::path& file);

/// False for a database that a server has opened, even if it began as a backup.
bool is_sealed(const std::filesystem::path& file);
bool matches_its_seal(const std::filesystem::path& file);

} // namespace chalkade::store
