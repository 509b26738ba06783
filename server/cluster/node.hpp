#pragma once

#include "server/cluster/lease.hpp"
#include "server/cluster/notice_board.hpp"
#include "server/cluster/room_finder.hpp"

namespace chalkade::cluster {

/// What a server on PostgreSQL has, and one on SQLite lacks.
struct Node {
    Node(store::Database& database, store::PostgresAccess access)
        : lease(std::move(access)), finder(database, lease), board(database) {}

    Lease lease;
    RoomFinder finder;
    NoticeBoard board;
};

} // namespace chalkade::cluster
