#pragma once

#include "common/core/result.hpp"

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace chalkade::store {

/// Where a server's data is, as flags or the configuration give it. Either can be empty.
struct DataLocation {
    std::filesystem::path folder;
    /// A path, or a `sqlite:` or `postgresql:` URL.
    std::string database;
};

/// Such a database has no file, and its server needs no folder.
bool is_postgres(std::string_view database);

/// The database's file: the one named, or else `chalkade.db` in the folder, which defaults to
/// `chalkade` in the XDG data folder. It touches nothing.
Result<std::filesystem::path> database_file(const DataLocation& location);

/// `database_file`, once the folder exists, can be written and is private to this user. A folder
/// that also holds other things keeps its permissions; the files are private either way.
Result<std::filesystem::path> prepare_data(const DataLocation& location);

/// Keeps a second server, and a restore, away from a database. The system releases it when the
/// process ends.
class ServerLock {
public:
    static Result<std::unique_ptr<ServerLock>> take(const std::filesystem::path& database);
    /// After `prepare_data`. It also holds the data folder itself, whichever database is named, and
    /// even if somebody deletes the lock's file.
    static Result<std::unique_ptr<ServerLock>> take_all(const DataLocation& location);

    explicit ServerLock(int descriptor) : descriptor_(descriptor) {}
    ServerLock(const ServerLock&) = delete;
    ServerLock& operator=(const ServerLock&) = delete;
    ~ServerLock();

    /// Leaves the address at which teachers reach this server, for commands that print links.
    void note_address(std::string_view address) const;
    /// What the latest server noted, or empty.
    static std::string noted_address(const std::filesystem::path& database);

private:
    int descriptor_;
    std::unique_ptr<ServerLock> folder_;
};

} // namespace chalkade::store
