#pragma once

#include "server/host/services.hpp"

#include <functional>
#include <string>
#include <vector>

namespace chalkade::store {

class Banks;
class Connection;
class Database;

/// The host's store. The banks must outlive the database, whose waiting work uses them.
class StoredRooms final : public RoomStore {
public:
    /// Runs a task later on the host's thread, in order. It is called from the database's thread.
    using Post = std::function<void(std::function<void()>)>;

    StoredRooms(Database& database, Banks& banks, Post post)
        : database_(database), banks_(banks), post_(std::move(post)) {}

    void commit(std::shared_ptr<const RoomWrite> write, Committed done) override;
    void load(RoomKey key, Loaded done) override;
    void set_aside(std::string room_id, std::string reason) override;
    void load_roster(std::string class_id, std::string room_id, RosterLoaded done) override;
    void load_progress(std::string pupil_id, ProgressLoaded done) override;

    /// The ids of the rooms that have not ended, newest first. It blocks.
    Result<std::vector<std::string>> live_rooms();

private:
    /// On the writing thread, so that it sees every write that was asked for before it.
    template <typename Value>
    void fetch(std::function<Result<Value>(Connection&)> work,
               std::function<void(Result<Value>)> done);

    Database& database_;
    Banks& banks_;
    Post post_;
};

} // namespace chalkade::store
