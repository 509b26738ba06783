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

    /// Whether this host may take the room that a key has found. It too is called from there.
    using MayTake = std::function<bool(const RoomKey& key, const std::string& id)>;

    /// Without `may_take`, it may take any.
    StoredRooms(Database& database, Banks& banks, Post post, MayTake may_take = nullptr)
        : database_(database), banks_(banks), post_(std::move(post)),
          may_take_(std::move(may_take)) {}

    void commit(std::shared_ptr<const RoomWrite> write, Committed done) override;
    void load(RoomKey key, Loaded done) override;
    void set_aside(std::string room_id, std::string reason) override;
    void load_roster(std::string class_id, std::string room_id, RosterLoaded done) override;
    void load_progress(std::string pupil_id, ProgressLoaded done) override;

private:
    /// On the writing thread, so that it sees every write that was asked for before it.
    template <typename Value>
    void fetch(std::function<Result<Value>(Connection&)> work,
               std::function<void(Result<Value>)> done);

    Database& database_;
    Banks& banks_;
    Post post_;
    MayTake may_take_;
};

struct LiveRoom {
    std::string id;
    /// Its former ones too.
    std::vector<std::string> codes;
};

/// The rooms that have not ended, newest first. It blocks.
Result<std::vector<LiveRoom>> live_rooms(Database& database);

} // namespace chalkade::store
