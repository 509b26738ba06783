#pragma once

#include "server/api/room_desk.hpp"
#include "server/net/event_loop.hpp"
#include "server/net/workers.hpp"
#include "server/store/erasure.hpp"

namespace chalkade::program {

/// Deletes what has had its time, on a thread of its own. The loop must not run once it is gone.
class Sweeper {
public:
    Sweeper(net::EventLoop& loop, store::Database& database, api::RoomDesk& rooms);

    /// Sweeps now, and then every hour. Call it on the network thread.
    void start();

private:
    void sweep();

    net::EventLoop& loop_;
    store::Erasure erasure_;
    net::Workers worker_{1};
};

} // namespace chalkade::program
