#pragma once

#include "common/core/result.hpp"
#include "server/store/data_folder.hpp"

#include <cstdint>
#include <filesystem>

/// A backup is an ordinary SQLite database, of the version that it was made from.
namespace chalkade::store {

class Connection;

/// Lets the user see that a copy is of the school that they meant.
struct Holdings {
    std::int64_t teachers = 0;
    std::int64_t banks = 0;
    std::int64_t rooms = 0;
    std::int64_t attempts = 0;
};

Holdings holdings_in(Connection& sql);

/// Copies one moment of the database, beside a running server or without one. `file` is whole and
/// checked or as it was. It replaces only an empty file, or an earlier backup of the same school.
Result<Holdings> back_up(const DataLocation& location, const std::filesystem::path& file);

struct Restored {
    std::filesystem::path database;
    Holdings holdings;
    /// Where the database that was replaced is now, with its log. Empty if there was none.
    std::filesystem::path kept;
};

/// Interrupted, it leaves the old database, the new one, or a folder that no server opens until
/// this has been run again.
Result<Restored> restore(const DataLocation& location, const std::filesystem::path& file);

} // namespace chalkade::store
