#pragma once

#include "server/replays/keeper.hpp"

#include <cstddef>
#include <stop_token>
#include <thread>

namespace chalkade::program {

/// Keeps pupils' replays, on a thread of its own that gives way to all others.
class ReplayKeeper {
public:
    /// Make it before any room is loaded.
    ReplayKeeper(store::Database& database, store::Banks& banks, const Catalogue& catalogue,
                 std::size_t most_bytes);

    void start();
    /// It doesn't wait. The next start takes up whatever was left.
    void stop() { thread_.request_stop(); }

private:
    void keep(const std::stop_token& stop);
    Result<bool> work(const std::stop_token& stop);

    replays::Keeper keeper_;
    std::jthread thread_;
};

} // namespace chalkade::program
