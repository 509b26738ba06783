#pragma once

#include "server/host/host.hpp"

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace chalkade {
class Rehearsals;
}

namespace chalkade::cluster {
struct Node;
}

namespace chalkade::store {
struct Notice;
}

namespace chalkade::threads {
class RoomThread;
class RoomThreads;
} // namespace chalkade::threads

namespace chalkade::api {

/// The hosts' calls for worker threads: each is sent to the room's thread and waited for. Besides
/// the host's own errors, they fail with `server_busy` and `stopping`, and as `RoomFinder` does.
class RoomDesk {
public:
    /// `node` is null on SQLite.
    RoomDesk(threads::RoomThreads& threads, const Catalogue& catalogue, cluster::Node* node);
    ~RoomDesk();

    /// It can also fail with `server_overloaded`.
    Result<RoomOverview> open(RoomRequest request);
    Result<RoomOverview> describe(const std::string& id, std::int64_t teacher);
    Result<RoomOverview> control(const std::string& id, std::int64_t teacher, RoomAction action);
    Result<RoomOverview> direct(const std::string& id, std::int64_t teacher, Direction direction);
    /// Seats pretend pupils in a rehearsal. They play until it ends.
    void rehearse(const RoomRecord& room, std::size_t pupils, const std::string& language);

    /// Call these once the store has changed; see `Host`. They wait until every host has heard,
    /// on every node.
    void refresh_class(const std::string& class_id);
    void drop_rooms(std::vector<std::string> ids);

    /// Takes a pupil out of a room, whichever node has it. A damaged one is left as it is.
    void send_away(const std::string& id, std::int64_t teacher, const std::string& pupil);

    /// Does on this node what another one has asked of all.
    void obey(const store::Notice& notice);
    void drop_all_rooms();

    /// Ends all waiting, for when the room threads have stopped.
    void close();

private:
    using HostCall = std::function<void(Host&, Host::Reply)>;
    using Answer = std::shared_ptr<std::optional<Result<RoomOverview>>>;

    Answer send(threads::RoomThread& thread, HostCall call);
    /// Gives the last of them.
    Result<RoomOverview> await(const std::vector<Answer>& answers);
    Result<RoomOverview> ask(const std::string& id, HostCall call);
    void tell_all(const HostCall& call);
    void tell_every_node(const store::Notice& notice);
    void play_rehearsals(std::size_t thread);

    threads::RoomThreads& threads_;
    cluster::Node* node_;
    /// One for each room thread, which alone uses it.
    std::vector<std::unique_ptr<Rehearsals>> rehearsals_;
    std::mutex mutex_;
    std::condition_variable changed_;
    bool closed_ = false;
};

} // namespace chalkade::api
