#include "server/cluster/room_finder.hpp"

#include "server/net/event_loop.hpp"
#include "server/store/database.hpp"
#include "server/store/stored_rooms.hpp"

namespace chalkade::cluster {
namespace {

constexpr Millis refusals_last = 100;
/// By then the proxy can't be counted on to find that node.
constexpr Millis doubtful_after = 3 * renew_every;

} // namespace

Result<void> RoomFinder::check_standing() const {
    const Standing standing = lease_.standing();
    if (standing == Standing::ready) {
        return {};
    }
    return Error{"room_elsewhere", standing == Standing::leaving
                                       ? "The server is stopping."
                                       : "The database can't be reached."};
}

Result<std::string> RoomFinder::find(const RoomKey& key) {
    if (const Result<void> fit = check_standing(); !fit) {
        return fit.error();
    }
    {
        const std::lock_guard lock(mutex_);
        if (const Millis now = net::steady_now(); now - refusals_since_ > refusals_last) {
            recent_refusals_.clear();
            refusals_since_ = now;
        }
        if (const auto known = recent_refusals_.find(key.value); known != recent_refusals_.end()) {
            return known->second;
        }
    }
    Result<std::string> found = ask(key);
    if (!found) {
        const std::lock_guard lock(mutex_);
        recent_refusals_.emplace(key.value, found.error());
    }
    return found;
}

Result<std::string> RoomFinder::ask(const RoomKey& key) {
    Result<store::Holding> holding = store::holding_of(database_, key);
    if (holding && !holding->room.empty() && holding->node.empty()) {
        const Result<void> claimed = store::claim_room(database_, holding->room);
        holding = claimed ? store::holding_of(database_, key) : claimed.error();
    }
    if (!holding) {
        return holding.error();
    }
    if (holding->room.empty() || holding->node == database_.node()) {
        return holding->room;
    }
    if (!holding->connected || holding->leaving || holding->silent_for > doubtful_after) {
        return Error{"room_moving", "The room is moving to another server. Try again in a moment."};
    }
    return store::room_elsewhere();
}

} // namespace chalkade::cluster
