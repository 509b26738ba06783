#pragma once

#include "server/host/host.hpp"
#include "server/net/event_loop.hpp"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <string>

namespace chalkade {
class Rehearsals;
}

namespace chalkade::api {

/// The host's calls for worker threads: each is sent to the network thread and waited for. Besides
/// the host's own errors, they fail with `server_busy` and `stopping`.
class RoomDesk {
public:
    RoomDesk(net::EventLoop& loop, Host& host, const Catalogue& catalogue);
    ~RoomDesk();

    Result<RoomOverview> open(RoomRequest request);
    Result<RoomOverview> describe(const std::string& id, std::int64_t teacher);
    Result<RoomOverview> control(const std::string& id, std::int64_t teacher, RoomAction action);
    Result<RoomOverview> direct(const std::string& id, std::int64_t teacher, Direction direction);
    /// Seats pretend pupils in a rehearsal. They play until it ends.
    void rehearse(const RoomRecord& room, std::size_t pupils, std::string language);

    /// Call these once the store has changed; see `Host`. They wait until the host has heard.
    void refresh_class(const std::string& class_id);
    void drop_rooms(std::vector<std::string> ids);

    /// Ends all waiting, for when the network thread has stopped.
    void close();

private:
    Result<RoomOverview> ask(std::function<void(Host::Reply)> call);
    void play_rehearsals();

    net::EventLoop& loop_;
    Host& host_;
    /// Only the network thread uses it.
    std::unique_ptr<Rehearsals> rehearsals_;
    std::mutex mutex_;
    std::condition_variable changed_;
    bool closed_ = false;
};

} // namespace chalkade::api
