#pragma once

#include "server/cluster/lease.hpp"

#include <map>
#include <mutex>
#include <string>

namespace chalkade::cluster {

/// Asks the database whether a room is this node's to serve. Safe on any thread.
class RoomFinder {
public:
    RoomFinder(store::Database& database, const Lease& lease)
        : database_(database), lease_(lease) {}

    /// The room's id, once this node holds it, or empty if there is no such room. One that no node
    /// holds is claimed. It blocks, and fails with `storage_failed` and with these:
    /// - `room_elsewhere`: another node should be asked.
    /// - `room_moving`: its node is leaving or has fallen silent. Ask again in a moment.
    Result<std::string> find(const RoomKey& key);
    /// `room_elsewhere`, unless this node is fit to take rooms.
    Result<void> check_standing() const;

private:
    Result<std::string> ask(const RoomKey& key);

    store::Database& database_;
    const Lease& lease_;
    std::mutex mutex_;
    /// A whole class asks at once, and then again and again. By the key's value.
    std::map<std::string, Error> recent_refusals_;
    Millis refusals_since_ = 0;
};

} // namespace chalkade::cluster
