#pragma once

#include "server/host/room.hpp"

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace chalkade {

/// The rooms in memory, and the way to those that aren't.
class Directory {
public:
    /// Null when there is no such room.
    using Found = std::function<void(const Result<std::shared_ptr<Room>>&)>;

    /// It gives the context its `catalogue` and `list_code`.
    Directory(RoomContext context, Catalogue catalogue);
    Directory(const Directory&) = delete;
    Directory& operator=(const Directory&) = delete;

    /// Draws codes until the store accepts one.
    void open(RoomRequest request, Found opened);
    void find(RoomKey key, Found found);
    /// Null unless it is.
    std::shared_ptr<Room> in_memory(const RoomKey& key) const;
    /// See `Host::bring_back`.
    void try_all(const std::vector<std::string>& ids);
    void stop_trying() { untried_.clear(); }
    /// For a room that is gone.
    void remove(const Room& room);

    /// By id.
    const std::map<std::string, std::shared_ptr<Room>>& rooms() const { return by_id_; }

private:
    struct Search {
        RoomKey key;
        Found found;
    };
    struct Load {
        RoomKey key;
        /// None for a room that is only being tried.
        std::vector<Found> searchers;
        Result<std::optional<RoomImage>> image = std::optional<RoomImage>();
    };

    void add(const std::shared_ptr<Room>& room);
    void search_next();
    void gather_loads();
    void finish_loads();
    Result<std::shared_ptr<Room>> bring_back(const Load& load);
    Error set_aside(const std::string& id, const Error& cause);

    RoomContext context_;
    Catalogue catalogue_;
    std::map<std::string, std::shared_ptr<Room>> by_id_;
    std::map<std::string, std::shared_ptr<Room>> by_code_;
    std::deque<Search> searches_;
    std::deque<std::string> untried_;
    /// One batch at a time, because a second load of a room would take it from the first. A batch
    /// shares one sync.
    std::vector<Load> loads_;
    bool loading_ = false;
    /// By id, so that each is logged once.
    std::set<std::string> set_aside_;
    /// Ends with the directory, so that the store's late replies are dropped.
    std::shared_ptr<bool> alive_ = std::make_shared<bool>(true);
};

} // namespace chalkade
