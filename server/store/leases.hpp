#pragma once

#include "common/core/result.hpp"
#include "common/core/time.hpp"
#include "server/host/services.hpp"
#include "server/store/postgres_connection.hpp"

#include <functional>
#include <memory>
#include <string>
#include <vector>

/// Which node holds which room, as PostgreSQL decides it. Every call blocks.
namespace chalkade::store {

class Database;

/// A node's own lease, and its watch on the others'. It has a connection to itself, so that no
/// other work can delay it. For one thread.
class Leases {
public:
    explicit Leases(PostgresAccess access) : access_(std::move(access)) {}

    Result<void> take();
    /// False when another node has ended it. One that is overdue, but still there, goes on.
    Result<bool> renew(bool leaving);
    Result<void> give_up();
    /// Ends those that haven't been renewed for this long, and gives their nodes' ids. It ends
    /// their sessions first, since a node that froze in a transaction still has its locks.
    Result<std::vector<std::string>> end_overdue(Millis lease_time);

private:
    Result<void> run(const std::function<void(Connection&)>& statements);

    const PostgresAccess access_;
    std::unique_ptr<PostgresConnection> connection_;
};

struct Holding {
    /// Empty when there is no such room.
    std::string room;
    /// Empty when no node holds it.
    std::string node;
    /// Since that node renewed its lease.
    Millis silent_for = 0;
    bool leaving = false;
    /// It has a session. A killed node has none, long before its lease shows it.
    bool connected = false;
};

Result<Holding> holding_of(Database& database, const RoomKey& key);
/// For a room that no node holds. Of the nodes that try at once one gets it, and from then on no
/// earlier holder can write.
Result<void> claim_room(Database& database, const std::string& room);

} // namespace chalkade::store
