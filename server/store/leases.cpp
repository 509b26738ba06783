#include "server/store/leases.hpp"

#include "server/store/database.hpp"
#include "server/store/room_writes.hpp"

namespace chalkade::store {
namespace {

/// Short, so that there is time for a new connection before the lease is overdue.
constexpr std::chrono::seconds patience{2};

/// Only the database's clock counts, so the nodes' clocks needn't agree.
const std::string now = "(EXTRACT(EPOCH FROM clock_timestamp()) * 1000)::BIGINT";

} // namespace

Result<void> Leases::run(const std::function<void(Connection&)>& statements) {
    try {
        if (!connection_ || !connection_->alive()) {
            connection_ = std::make_unique<PostgresConnection>(access_, patience);
            // A slow disk mustn't end every lease. No answer rests on one: the fence sees to that.
            connection_->run("SET synchronous_commit = off");
        }
        statements(*connection_);
        return {};
    } catch (const SqlFailure& failure) {
        return Error{"storage_failed", std::string(failure.what()) + "."};
    }
}

Result<void> Leases::take() {
    return run([&](Connection& sql) {
        sql.run("INSERT INTO nodes (id, renewed_at, leaving) VALUES ($1, " + now +
                    ", 0) ON CONFLICT DO NOTHING",
                {access_.node});
    });
}

Result<bool> Leases::renew(bool leaving) {
    bool held = false;
    const Result<void> tried = run([&](Connection& sql) {
        held = sql.run("UPDATE nodes SET leaving = $2, renewed_at = " + now + " WHERE id = $1",
                       {access_.node, leaving}) > 0;
    });
    return tried ? Result<bool>(held) : tried.error();
}

Result<void> Leases::give_up() {
    return run(
        [&](Connection& sql) { sql.run("DELETE FROM nodes WHERE id = $1", {access_.node}); });
}

Result<std::vector<std::string>> Leases::end_overdue(Millis lease_time) {
    const std::string overdue = "FROM nodes WHERE id <> $1 AND renewed_at < " + now + " - $2";
    std::vector<std::string> ended;
    const Result<void> tried = run([&](Connection& sql) {
        sql.each("SELECT id " + overdue, {access_.node, lease_time}, [&](SqlRow& row) {
            std::string node;
            row.read(node);
            // A restored dump has the leases of nodes that may still be serving the original.
            sql.run("SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
                    "WHERE application_name = $1 AND usename = session_user "
                    "AND datname = current_database()",
                    {session_name(node)});
            if (sql.run("DELETE " + overdue + " AND id = $3", {access_.node, lease_time, node}) >
                0) {
                ended.push_back(node);
            }
        });
    });
    return tried ? Result(ended) : tried.error();
}

Result<Holding> holding_of(Database& database, const RoomKey& key) {
    return database.read_for<Holding>([&](Connection& sql) {
        const std::string id =
            key.by == RoomKey::By::id ? key.value : room_with_code(sql, key.value);
        Holding holding;
        if (!id.empty()) {
            sql.fetch("SELECT rooms.id, nodes.id, " + now +
                          " - renewed_at, leaving FROM rooms "
                          "LEFT JOIN nodes ON nodes.id = node WHERE rooms.id = $1",
                      {id}, holding.room, holding.node, holding.silent_for, holding.leaving);
        }
        holding.connected =
            holding.node == database.node() ||
            (!holding.node.empty() &&
             sql.exists("SELECT 1 FROM pg_stat_get_activity(NULL) WHERE application_name = $1 "
                        "AND datid = (SELECT oid FROM pg_database "
                        "WHERE datname = current_database()) LIMIT 1",
                        {session_name(holding.node)}));
        return holding;
    });
}

Result<void> claim_room(Database& database, const std::string& room) {
    return database.room_writer(std::hash<std::string>()(room)).write([&](Connection& sql) {
        sql.send("UPDATE rooms SET node = $2, ownership = ownership + 1 "
                 "WHERE id = $1 AND node NOT IN (SELECT id FROM nodes)",
                 {room, database.node()});
        return Result<void>();
    });
}

} // namespace chalkade::store
