#include "server/store/backup.hpp"

#include "server/store/backup_seal.hpp"
#include "server/store/sqlite_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <set>
#include <string>
#include <system_error>
#include <utility>

namespace chalkade::store {
namespace {

namespace fs = std::filesystem;

Error unwritable(const fs::path& file, std::string_view reason) {
    return {"file_failed", fmt::format("Can't write {}: {}.", file.string(), reason)};
}

Error unwritable(const fs::path& file) {
    return unwritable(file, std::generic_category().message(errno));
}

bool is_there(const fs::path& file) {
    std::error_code ignored;
    return fs::exists(file, ignored);
}

/// On the disk before the next step is taken. Not every file system can sync a folder.
Result<void> move_for_good(const fs::path& from, const fs::path& to) {
    if (::rename(from.c_str(), to.c_str()) != 0) {
        return unwritable(to);
    }
    if (const int folder = ::open(to.parent_path().c_str(), O_RDONLY | O_CLOEXEC); folder >= 0) {
        ::fsync(folder);
        ::close(folder);
    }
    return {};
}

/// A private file beside `target`, which is deleted unless it is moved into place.
class Draft {
public:
    explicit Draft(fs::path target)
        : target_(std::move(target)), path_(target_.string() + ".partial-XXXXXX") {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        if (descriptor_ >= 0) {
            ::close(descriptor_);
            ::unlink(path_.c_str());
            ::unlink((path_ + "-journal").c_str());
        }
    }

    /// Row by row, from one unchanging view, so nothing that was deleted comes along.
    Result<Holdings> copy(const fs::path& source, FileRole role) {
        if (const Result<void> written = write(source, role); !written) {
            return written.error();
        }
        const auto copied = open_untouched(path_, FileRole::backup);
        if (!copied) {
            return copied.error().code == "database_damaged"
                       ? damaged_file(source, role, "its copy fails the full check")
                       : copied.error();
        }
        try {
            return holdings_in(**copied);
        } catch (const SqlFailure& failure) {
            return damaged_file(source, role, failure.what());
        }
    }

    /// An administrator who restores for a service must not lock that service's user out.
    void take_owner_of(const fs::path& file) const {
        if (struct stat old{}; ::geteuid() == 0 && ::stat(file.c_str(), &old) == 0) {
            [[maybe_unused]] const int failed = ::fchown(descriptor_, old.st_uid, old.st_gid);
        }
    }

    /// `finish` is `seal` or `unseal`.
    Result<void> move_to(const fs::path& place, bool (*finish)(const fs::path&)) const {
        if (!finish(path_) || ::fsync(descriptor_) != 0) {
            return unwritable(target_);
        }
        return move_for_good(path_, place);
    }

private:
    Result<void> write(const fs::path& source, FileRole role) {
        const auto original = open_untouched(source, role);
        if (!original) {
            return original.error();
        }
        clear_abandoned();
        descriptor_ = ::mkostemp(path_.data(), O_CLOEXEC);
        if (descriptor_ < 0) {
            return unwritable(target_);
        }
        try {
            (*original)->run("VACUUM INTO $1", {path_});
        } catch (const SqlFailure& failure) {
            return failure.damaged() ? damaged_file(source, role, failure.what())
                                     : unwritable(target_, failure.what());
        }
        return {};
    }

    /// Those of runs that were killed. They hold pupils' data, and take room.
    void clear_abandoned() const {
        const std::string start = target_.string() + ".partial-";
        std::error_code ignored;
        for (const auto& entry : fs::directory_iterator(target_.parent_path(), ignored)) {
            const std::string name = entry.path().string();
            if (name.starts_with(start) &&
                (name.size() == path_.size() || name.ends_with("-journal"))) {
                ::unlink(name.c_str());
            }
        }
    }

    fs::path target_;
    std::string path_;
    int descriptor_ = -1;
};

Result<void> check_apart(const fs::path& database, const fs::path& file) {
    for (const std::string_view ending :
         {std::string_view(), log_ending, log_index_ending, lock_ending, restoring_ending}) {
        const fs::path own = companion_of(database, ending);
        if (std::error_code absent;
            own == companion_of(file, "") || fs::equivalent(own, file, absent)) {
            return Error{"bad_backup",
                         fmt::format("{} is part of the database itself. A backup is another file.",
                                     file.string())};
        }
    }
    return {};
}

/// When each account was made, which tells one school's data from another's.
Result<std::set<std::int64_t>> accounts_in(const fs::path& file) {
    std::set<std::int64_t> made;
    try {
        SqliteConnection connection(file);
        connection.leave_file_on_close(is_there(companion_of(file, log_ending)));
        connection.each("SELECT created_at FROM teachers", {}, [&](SqlRow& row) {
            std::int64_t time = 0;
            row.read(time);
            made.insert(time);
        });
    } catch (const SqlFailure& failure) {
        return Error{"storage_failed", failure.what()};
    }
    return made;
}

/// Typing `backup` for `restore` on a new machine must not cost the only copy.
Result<void> check_replaceable(const fs::path& file, const fs::path& database) {
    const auto refusal = [&](std::string_view what) {
        return Error{"file_exists",
                     fmt::format("{} {}, so it was left as it is. Name another file, or move that "
                                 "one away.",
                                 file.string(), what)};
    };
    std::error_code ignored;
    const bool ordinary = fs::is_regular_file(file, ignored);
    if (is_there(companion_of(file, log_ending))) {
        return refusal("is a database with a log beside it");
    }
    if (!is_there(file) || (ordinary && fs::is_empty(file, ignored))) {
        return {};
    }
    if (!ordinary || !is_sealed(file)) {
        return refusal(fs::is_directory(file, ignored) ? "is a folder" : "isn't an earlier backup");
    }
    const auto then = accounts_in(file);
    const auto now = accounts_in(database);
    if (!then || !now) {
        return refusal("can't be compared with the database");
    }
    const bool same_school = std::any_of(then->begin(), then->end(),
                                         [&](std::int64_t made) { return now->contains(made); });
    return same_school || then->empty() ? Result<void>()
                                        : refusal("is a backup of another database");
}

/// The log goes first and the name is chosen by the database alone, so that a run which was
/// interrupted between the two is finished under the same name.
Result<fs::path> set_aside(const fs::path& database) {
    const fs::path log = companion_of(database, log_ending);
    if (!is_there(database) && !is_there(log)) {
        return fs::path();
    }
    fs::path kept;
    for (int number = 1; kept.empty() || is_there(kept) ||
                         (is_there(log) && is_there(companion_of(kept, log_ending)));
         ++number) {
        kept = companion_of(database, fmt::format(".replaced-{}", number));
    }
    // A log that has lost its database gets an empty one, so that no other is ever paired with it.
    if (!is_there(database) && ::close(::creat(database.c_str(), 0600)) != 0) {
        return unwritable(database, "it can't be made");
    }
    Result<void> moved =
        is_there(log) ? move_for_good(log, companion_of(kept, log_ending)) : Result<void>();
    moved = moved ? move_for_good(database, kept) : moved;
    return moved ? Result<fs::path>(kept) : moved.error();
}

Result<void> check_backup(const fs::path& file) {
    if (const auto opened = open_untouched(file, FileRole::backup); !opened) {
        return opened.error();
    }
    if (is_sealed(file) && !matches_its_seal(file)) {
        return damaged_file(file, FileRole::backup, "it has changed since it was made");
    }
    return {};
}

Result<std::unique_ptr<ServerLock>> keep_servers_out(const DataLocation& location) {
    const Result<fs::path> database = prepare_data(location);
    if (!database) {
        return database.error();
    }
    Result<std::unique_ptr<ServerLock>> lock = ServerLock::take_all(location);
    if (!lock && lock.error().code == "data_folder_in_use") {
        return Error{"data_folder_in_use",
                     fmt::format("A Chalkade server is using {}. Stop it, and then restore.",
                                 database->string())};
    }
    return lock;
}

} // namespace

Holdings holdings_in(Connection& sql) {
    Holdings held;
    sql.fetch("SELECT (SELECT COUNT(*) FROM teachers), (SELECT COUNT(*) FROM banks), "
              "(SELECT COUNT(*) FROM rooms), (SELECT COUNT(*) FROM attempts)",
              {}, held.teachers, held.banks, held.rooms, held.attempts);
    return held;
}

Result<Holdings> back_up(const DataLocation& location, const fs::path& file) {
    const Result<fs::path> database = database_file(location);
    if (const Result<void> apart = database ? check_apart(*database, file) : database.error();
        !apart) {
        return apart.error();
    }
    // A database that can't be read is the first thing to be told of.
    if (const Result<void> free = check_replaceable(file, *database); !free) {
        const auto opened = open_untouched(*database, FileRole::database);
        return opened ? free.error() : opened.error();
    }
    const fs::path target = companion_of(file, "");
    Draft draft(target);
    const Result<Holdings> holdings = draft.copy(*database, FileRole::database);
    const Result<void> moved = holdings ? draft.move_to(target, seal) : holdings.error();
    return moved ? holdings : moved.error();
}

Result<Restored> restore(const DataLocation& location, const fs::path& file) {
    const Result<fs::path> named = database_file(location);
    const Result<void> apart = named ? check_apart(*named, file) : named.error();
    const Result<void> sound = apart ? check_backup(file) : apart;
    const auto lock = sound ? keep_servers_out(location) : sound.error();
    if (!lock) {
        return lock.error();
    }
    const fs::path database = companion_of(*named, "");
    if (std::error_code ignored; is_there(database) && !fs::is_regular_file(database, ignored)) {
        return unwritable(database, "it is a folder or a device");
    }
    Draft draft(database);
    const Result<Holdings> holdings = draft.copy(file, FileRole::backup);
    draft.take_owner_of(database);
    // No moment lets a server pair a database with the wrong log, or start afresh without one.
    const fs::path waiting = companion_of(database, restoring_ending);
    const Result<void> ready = holdings ? draft.move_to(waiting, unseal) : holdings.error();
    const Result<fs::path> kept = ready ? set_aside(database) : ready.error();
    if (!kept) {
        return kept.error();
    }
    ::unlink(companion_of(database, log_index_ending).c_str());
    if (const Result<void> moved = move_for_good(waiting, database); !moved) {
        return moved.error();
    }
    return Restored{database, *holdings, *kept};
}

} // namespace chalkade::store
