#pragma once

#include "server/cluster/node.hpp"
#include "server/store/banks.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/database.hpp"

#include <memory>
#include <string>

namespace chalkade::program {

/// A server's data.
struct Storage {
    /// On SQLite only, where it keeps every other server out.
    std::unique_ptr<store::ServerLock> lock;
    std::unique_ptr<store::Banks> banks;
    /// After the banks, which the work that it finishes on closing still uses.
    std::unique_ptr<store::Database> database;
    /// On PostgreSQL only.
    std::unique_ptr<cluster::Node> node;
};

Result<void> open_storage(const store::DataLocation& location, std::size_t room_threads,
                          Storage& storage);

/// For a command, which can run beside a server.
Result<std::unique_ptr<store::Database>> open_database(const store::DataLocation& location);

/// Each process is a new node.
store::PostgresAccess access_to(std::string url);

} // namespace chalkade::program
