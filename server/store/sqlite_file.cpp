#include "server/store/sqlite_file.hpp"

#include "server/store/migrations.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace chalkade::store {
namespace {

namespace fs = std::filesystem;

Error unusable(const fs::path& file, std::string_view reason) {
    return {"storage_failed", fmt::format("Can't use the database {}: {}.", file.string(), reason)};
}

Error damaged(const fs::path& file, std::string reason) {
    std::replace(reason.begin(), reason.end(), '\n', ' ');
    return {"database_damaged",
            fmt::format("The database {} is damaged, or is some other kind of file ({}). It was "
                        "left as it is. Restore a backup, or move it away to start afresh.",
                        file.string(), reason)};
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

/// Only reads.
Result<void> inspect(Connection& connection, const fs::path& file) {
    if (!connection.exists("SELECT 1 FROM sqlite_master LIMIT 1")) {
        return {};
    }
    if (!connection.exists("SELECT 1 FROM sqlite_master WHERE name = 'chalkade_schema'")) {
        return damaged(file, "it holds another program's tables");
    }
    std::int64_t version = 0;
    connection.fetch("SELECT MAX(version) FROM chalkade_schema", {}, version);
    if (version > newest_schema_version()) {
        return Error{"database_too_new",
                     fmt::format("The database {} comes from a newer Chalkade (its version is {}, "
                                 "and this release knows up to {}). It was left as it is. Update "
                                 "to open it.",
                                 file.string(), version, newest_schema_version())};
    }
    if (version < 1) {
        return damaged(file, "it has no version");
    }
    std::string verdict;
    connection.fetch("PRAGMA quick_check(1)", {}, verdict);
    if (verdict != "ok") {
        return damaged(file, verdict);
    }
    return {};
}

} // namespace

Result<std::unique_ptr<Connection>> open_for_writing(const fs::path& file) {
    if (const Result<void> created = create_privately(file); !created) {
        return created.error();
    }
    try {
        auto connection = std::make_unique<Connection>(file);
        connection->leave_file_on_close(true);
        if (const Result<void> sound = inspect(*connection, file); !sound) {
            return sound.error();
        }
        connection->leave_file_on_close(false);
        connection->run_script("PRAGMA journal_mode = WAL;"
                               "PRAGMA synchronous = FULL;"
                               "PRAGMA foreign_keys = ON;"
                               "PRAGMA secure_delete = ON;"
                               "PRAGMA temp_store = MEMORY;"
                               "PRAGMA journal_size_limit = 8388608;"
                               "BEGIN IMMEDIATE");
        migrate(*connection);
        connection->run("COMMIT");
        return connection;
    } catch (const SqlFailure& failure) {
        return failure.damaged() ? damaged(file, failure.what()) : unusable(file, failure.what());
    }
}

std::unique_ptr<Connection> open_for_reading(const fs::path& file) {
    auto connection = std::make_unique<Connection>(file);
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
