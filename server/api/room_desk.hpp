#pragma once

#include "server/host/host.hpp"
#include "server/net/event_loop.hpp"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>

namespace chalkade::api {

/// The host's calls for worker threads: each is sent to the network thread and waited for. Besides
/// the host's own errors, they fail with `server_busy` and `stopping`.
class RoomDesk {
public:
    RoomDesk(net::EventLoop& loop, Host& host) : loop_(loop), host_(host) {}

    Result<RoomOverview> open(RoomRequest request);
    Result<RoomOverview> describe(const std::string& id, std::int64_t teacher);
    Result<RoomOverview> control(const std::string& id, std::int64_t teacher, RoomAction action);

    /// Ends all waiting, for when the network thread has stopped.
    void close();

private:
    Result<RoomOverview> ask(std::function<void(Host::Reply)> call);

    net::EventLoop& loop_;
    Host& host_;
    std::mutex mutex_;
    std::condition_variable changed_;
    bool closed_ = false;
};

} // namespace chalkade::api
