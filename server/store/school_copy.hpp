#pragma once

#include "common/core/result.hpp"
#include "server/store/backup.hpp"
#include "server/store/postgres_connection.hpp"

#include <filesystem>

namespace chalkade::store {

struct CopiedSchool {
    Holdings holdings;
    /// Where it now is, for a person.
    std::string place;
    /// The database had teachers already, so this school's administrators are none there.
    bool joined_others = false;
};

/// Copies all of a SQLite database or backup, of any version, in one transaction, and leaves the
/// file as it was. Fails with `data_folder_in_use` beside its server, and with `schools_clash`.
Result<CopiedSchool> copy_school(const std::filesystem::path& file, const PostgresAccess& target);

} // namespace chalkade::store
