#include "server/store/data_folder.hpp"

#include "server/store/sqlite_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <system_error>

namespace chalkade::store {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view default_name = "chalkade.db";

Result<fs::path> folder_of(const DataLocation& location) {
    if (!location.folder.empty()) {
        return location.folder;
    }
    if (const char* data = std::getenv("XDG_DATA_HOME"); data != nullptr && data[0] == '/') {
        return fs::path(data) / "chalkade";
    }
    if (const char* home = std::getenv("HOME"); home != nullptr && home[0] != '\0') {
        return fs::path(home) / ".local" / "share" / "chalkade";
    }
    return Error{"no_data_folder", "HOME isn't set, so name a data folder with --data."};
}

Result<fs::path> parse_database(std::string_view text) {
    constexpr std::string_view ours = "sqlite:";
    const std::size_t scheme_end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789+");
    if (is_postgres(text)) {
        return Error{"bad_database", "This command takes a SQLite database. For PostgreSQL, use "
                                     "its own pg_dump and pg_restore."};
    }
    if (text.starts_with(ours)) {
        text.remove_prefix(ours.size());
        text.remove_prefix(text.starts_with("//") ? 2 : 0);
    } else if (scheme_end != std::string_view::npos && scheme_end > 0 && text[scheme_end] == ':') {
        // Only the scheme is repeated, since the rest can hold a password.
        return Error{"bad_database",
                     fmt::format("This release can't use a {}: database. Give sqlite:PATH, a "
                                 "file's path or a postgresql:// URL.",
                                 text.substr(0, scheme_end))};
    }
    if (text.empty() || text == ":memory:") {
        return Error{"bad_database", "The database must be a file, as in sqlite:PATH."};
    }
    return fs::path(text);
}

bool holds_only_ours(const fs::path& folder) {
    std::error_code failure;
    const fs::directory_iterator entries(folder, failure);
    return !failure && std::all_of(begin(entries), end(entries), [](const auto& entry) {
        return entry.path().filename().string().starts_with("chalkade.");
    });
}

Result<void> prepare_folder(const fs::path& folder) {
    std::error_code failure;
    fs::create_directories(folder, failure);
    if (!failure && ::access(folder.c_str(), W_OK | X_OK) != 0) {
        failure.assign(errno, std::generic_category());
    }
    if (failure) {
        return Error{"data_folder_unwritable",
                     fmt::format("Can't write to the data folder {}: {}. Choose another with "
                                 "--data.",
                                 folder.string(), failure.message())};
    }
    const bool shared =
        (fs::status(folder, failure).permissions() & fs::perms::sticky_bit) != fs::perms::none;
    if (!shared && holds_only_ours(folder)) {
        // This fails on a mounted volume that another user owns, which is no reason to stop.
        fs::permissions(folder, fs::perms::owner_all, failure);
    }
    return {};
}

/// A database that is named by itself needs no folder.
bool uses_folder(const DataLocation& location) {
    return location.database.empty() || !location.folder.empty();
}

/// `guarded` is what the user knows it as.
Result<std::unique_ptr<ServerLock>> lock(const fs::path& path, int flags, const fs::path& guarded) {
    const int descriptor = ::open(path.c_str(), flags | O_CLOEXEC, 0600);
    if (descriptor >= 0 && ::flock(descriptor, LOCK_EX | LOCK_NB) == 0) {
        return std::make_unique<ServerLock>(descriptor);
    }
    const int reason = errno;
    if (descriptor >= 0) {
        ::close(descriptor);
    }
    if (reason == EWOULDBLOCK) {
        return Error{"data_folder_in_use",
                     fmt::format("Another Chalkade server is already using {}. Stop it, or give "
                                 "this one its own data folder with --data.",
                                 guarded.string())};
    }
    return Error{"data_folder_unwritable",
                 fmt::format("Can't write to the folder of {}: {}.", guarded.string(),
                             std::generic_category().message(reason))};
}

} // namespace

bool is_postgres(std::string_view database) {
    return database.starts_with("postgresql://") || database.starts_with("postgres://");
}

Result<fs::path> database_file(const DataLocation& location) {
    if (!location.database.empty()) {
        return parse_database(location.database);
    }
    const Result<fs::path> folder = folder_of(location);
    return folder ? *folder / default_name : folder;
}

Result<fs::path> prepare_data(const DataLocation& location) {
    Result<fs::path> file = database_file(location);
    if (file && uses_folder(location)) {
        if (const Result<void> prepared = prepare_folder(*folder_of(location)); !prepared) {
            return prepared.error();
        }
    }
    return file;
}

Result<std::unique_ptr<ServerLock>> ServerLock::take(const fs::path& database) {
    return lock(companion_of(database, lock_ending), O_RDWR | O_CREAT, database);
}

Result<std::unique_ptr<ServerLock>> ServerLock::take_all(const DataLocation& location) {
    const Result<fs::path> file = database_file(location);
    if (!file) {
        return file.error();
    }
    std::unique_ptr<ServerLock> on_folder;
    if (uses_folder(location)) {
        const fs::path folder = *folder_of(location);
        Result<std::unique_ptr<ServerLock>> taken = lock(folder, O_RDONLY, folder);
        // Some file systems can't lock a folder, and the database's own lock must then do.
        if (!taken && taken.error().code == "data_folder_in_use") {
            return taken;
        }
        on_folder = taken ? *std::move(taken) : nullptr;
    }
    Result<std::unique_ptr<ServerLock>> on_file = take(*file);
    if (on_file) {
        (*on_file)->folder_ = std::move(on_folder);
    }
    return on_file;
}

ServerLock::~ServerLock() {
    ::close(descriptor_);
}

void ServerLock::note_address(std::string_view address) const {
    if (::ftruncate(descriptor_, 0) == 0) {
        // If this fails, links fall back on the default address.
        [[maybe_unused]] const ssize_t written =
            ::pwrite(descriptor_, address.data(), address.size(), 0);
    }
}

std::string ServerLock::noted_address(const fs::path& database) {
    std::string address;
    std::ifstream(companion_of(database, lock_ending)) >> address;
    return address;
}

} // namespace chalkade::store
