#pragma once

#include "server/host/services.hpp"
#include "server/store/seams.hpp"

#include <functional>
#include <string>
#include <vector>

namespace chalkade::store {

class Banks;
class Connection;
class Database;
class Writer;

/// The host's store. The banks must outlive the database, whose waiting work uses them.
class StoredRooms final : public RoomStore {
public:
    /// Runs a task later on the host's thread, in order. It is called from the database's thread.
    using Post = std::function<void(std::function<void()>)>;

    /// Its functions too are called from there, and either can be empty.
    struct Terms {
        /// Whether this host may take the room that a key has found.
        std::function<bool(const RoomKey& key, const std::string& id)> may_take;
        /// For a room that can come from a node of another release; see `note_seams`.
        OfOtherRules of_other_rules;
        /// See `Database::room_writer`.
        std::size_t writer;
    };

    StoredRooms(Database& database, Banks& banks, Post post, Terms terms = {});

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

    Writer& writer_;
    /// The database's own, which outlasts its writers.
    const std::string& node_;
    Banks& banks_;
    Post post_;
    Terms terms_;
};

/// Another thread or node holds it.
Error room_elsewhere();

struct LiveRoom {
    std::string id;
    /// Its former ones too.
    std::vector<std::string> codes;
};

/// The rooms that have not ended, newest first. It blocks.
Result<std::vector<LiveRoom>> live_rooms(Database& database);

} // namespace chalkade::store
