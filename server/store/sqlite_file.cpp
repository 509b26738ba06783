#include "server/store/sqlite_file.hpp"

#include "server/store/migrations.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <optional>
#include <system_error>

namespace chalkade::store {
namespace {

namespace fs = std::filesystem;

Error unusable(const fs::path& file, std::string_view reason) {
    return {"storage_failed", fmt::format("Can't use the database {}: {}.", file.string(), reason)};
}

const char* name_of(FileRole role) {
    return role == FileRole::backup ? "backup" : "database";
}

Error failed(const fs::path& file, FileRole role, const SqlFailure& failure) {
    return failure.damaged() ? damaged_file(file, role, failure.what())
                             : unusable(file, failure.what());
}

/// Nothing for a file that isn't there.
std::optional<std::uintmax_t> size_of(const fs::path& file) {
    std::error_code failure;
    const std::uintmax_t size = fs::file_size(file, failure);
    return failure ? std::nullopt : std::optional(size);
}

/// SQLite takes a file of no bytes, or of one, for a new database, and deletes the log beside it.
Result<void> check_remains(const fs::path& file, FileRole role) {
    if (size_of(companion_of(file, restoring_ending))) {
        return Error{"restore_interrupted",
                     fmt::format("A restore of {} hasn't finished. Nothing is lost: run "
                                 "`chalkade-server restore` again.",
                                 file.string())};
    }
    // The log first, since a server that is starting writes the database before it.
    const bool logged = size_of(companion_of(file, log_ending)).value_or(0) > 0;
    const bool served = size_of(companion_of(file, lock_ending)).value_or(0) > 0;
    const std::optional<std::uintmax_t> size = size_of(file);
    if (logged && size.value_or(0) == 0) {
        return damaged_file(file, role, "it is empty or missing, but its log holds data");
    }
    if (size == 1U || (size == 0U && served)) {
        return damaged_file(file, role, "it has been emptied");
    }
    return {};
}

/// SQLite would make it readable by everyone. Its log files take this one's permissions.
Result<void> create_privately(const fs::path& file) {
    const int created = ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (created >= 0) {
        ::close(created);
    } else if (errno != EEXIST || ::access(file.c_str(), R_OK | W_OK) != 0) {
        return unusable(file, std::generic_category().message(errno));
    }
    return {};
}

bool has_tables(Connection& connection) {
    return connection.exists("SELECT 1 FROM sqlite_master LIMIT 1");
}

/// Only reads.
Result<void> inspect(Connection& connection, const fs::path& file, FileRole role) {
    if (!connection.exists("SELECT 1 FROM sqlite_master WHERE name = 'chalkade_schema'")) {
        return damaged_file(file, role,
                            has_tables(connection) ? "it holds another program's tables"
                                                   : "it is empty");
    }
    std::int64_t version = 0;
    connection.fetch("SELECT MAX(version) FROM chalkade_schema", {}, version);
    if (version > newest_schema_version()) {
        return too_new(fmt::format("{} {}", name_of(role), file.string()), version);
    }
    if (version < 1) {
        return damaged_file(file, role, "it has no version");
    }
    std::string verdict;
    // The full check also compares each index with its table, which would slow every start.
    connection.fetch(role == FileRole::backup ? "PRAGMA integrity_check(1)"
                                              : "PRAGMA quick_check(1)",
                     {}, verdict);
    if (verdict != "ok") {
        return damaged_file(file, role, verdict);
    }
    return {};
}

} // namespace

Error damaged_file(const fs::path& file, FileRole role, std::string reason) {
    std::replace(reason.begin(), reason.end(), '\n', ' ');
    const char* advice = role == FileRole::backup
                             ? "Try another backup."
                             : "Restore a backup. Or, to start afresh, move it away together with "
                               "any -wal file beside it.";
    return {"database_damaged",
            fmt::format("The {} {} is damaged, or is some other kind of file ({}). It was left as "
                        "it is. {}",
                        name_of(role), file.string(), reason, advice)};
}

fs::path companion_of(const fs::path& file, std::string_view ending) {
    std::error_code failure;
    const fs::path real = fs::weakly_canonical(fs::absolute(file, failure), failure);
    return (failure ? file : real).string().append(ending);
}

Result<std::unique_ptr<SqliteConnection>> open_untouched(const fs::path& file, FileRole role) {
    if (const Result<void> whole = check_remains(file, role); !whole) {
        return whole.error();
    }
    if (::access(file.c_str(), R_OK) != 0) {
        return Error{"file_failed",
                     fmt::format("Can't read the {} {}: {}.", name_of(role), file.string(),
                                 std::generic_category().message(errno))};
    }
    if (!size_of(file)) {
        return damaged_file(file, role, "it is a folder or a device");
    }
    try {
        // Where there was no log, closing only takes away the empty one that reading makes.
        const bool logged = size_of(companion_of(file, log_ending)).has_value();
        auto connection = std::make_unique<SqliteConnection>(file);
        connection->leave_file_on_close(logged);
        if (const Result<void> sound = inspect(*connection, file, role); !sound) {
            return sound.error();
        }
        return connection;
    } catch (const SqlFailure& failure) {
        return failed(file, role, failure);
    }
}

Result<std::unique_ptr<SqliteConnection>> open_for_writing(const fs::path& file) {
    constexpr FileRole role = FileRole::database;
    const Result<void> whole = check_remains(file, role);
    if (const Result<void> created = whole ? create_privately(file) : whole; !created) {
        return created.error();
    }
    try {
        auto connection = std::make_unique<SqliteConnection>(file);
        connection->leave_file_on_close(true);
        if (has_tables(*connection)) {
            if (const Result<void> sound = inspect(*connection, file, role); !sound) {
                return sound.error();
            }
        }
        connection->leave_file_on_close(false);
        connection->run_script("PRAGMA journal_mode = WAL;"
                               "PRAGMA synchronous = FULL;"
                               "PRAGMA foreign_keys = ON;"
                               "PRAGMA secure_delete = ON;"
                               "PRAGMA temp_store = MEMORY;"
                               "PRAGMA cache_size = -16384;"
                               "PRAGMA journal_size_limit = 16777216;"
                               "BEGIN IMMEDIATE");
        migrate(*connection);
        connection->run("COMMIT");
        return connection;
    } catch (const SqlFailure& failure) {
        return failed(file, role, failure);
    }
}

std::unique_ptr<SqliteConnection> open_for_reading(const fs::path& file) {
    auto connection = std::make_unique<SqliteConnection>(file);
    // Sorting in memory keeps pupils' answers out of the system's temporary folder.
    connection->run_script("PRAGMA query_only = ON;"
                           "PRAGMA cache_size = -512;"
                           "PRAGMA temp_store = MEMORY");
    return connection;
}

Result<void> scrub_file(Connection& writer) {
    // `secure_delete` misses the copies that a row left behind when it moved between pages.
    writer.run_script("VACUUM");
    bool busy = false;
    writer.fetch("PRAGMA wal_checkpoint(TRUNCATE)", {}, busy);
    if (busy) {
        return Error{"storage_failed", "Something is still reading the database's log."};
    }
    return {};
}

} // namespace chalkade::store
