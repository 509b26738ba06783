#pragma once

#include "server/host/room.hpp"

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <string>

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
    /// For a room that is gone.
    void remove(const Room& room);

    /// By id.
    const std::map<std::string, std::shared_ptr<Room>>& rooms() const { return by_id_; }

private:
    struct Search {
        RoomKey key;
        Found found;
    };

    std::shared_ptr<Room> in_memory(const RoomKey& key) const;
    void add(const std::shared_ptr<Room>& room);
    void search_next();
    Result<std::shared_ptr<Room>> bring_back(const Result<std::optional<RoomImage>>& image);

    RoomContext context_;
    Catalogue catalogue_;
    std::map<std::string, std::shared_ptr<Room>> by_id_;
    std::map<std::string, std::shared_ptr<Room>> by_code_;
    /// One load at a time, because a second load of a room would take it from the first.
    std::deque<Search> searches_;
    bool loading_ = false;
    /// Ends with the directory, so that the store's late replies are dropped.
    std::shared_ptr<bool> alive_ = std::make_shared<bool>(true);
};

} // namespace chalkade
