#pragma once

#include "common/core/result.hpp"
#include "server/store/writer.hpp"

#include <deque>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace chalkade::store {

struct PostgresAccess;

/// SQLite's file or PostgreSQL's database. Writes go to writers' threads. Reads run on their
/// caller's thread and never hold up a write. Call it from any thread.
class Database {
public:
    static Result<std::unique_ptr<Database>> open(const std::filesystem::path& file);
    /// With this many writers for rooms, besides the one for everything else.
    static Result<std::unique_ptr<Database>> connect(const PostgresAccess& access,
                                                     std::size_t room_writers);

    Database(std::string place, std::string node, Connect connect_reader)
        : place_(std::move(place)), node_(std::move(node)),
          connect_reader_(std::move(connect_reader)) {}

    /// Where it is, for a person.
    const std::string& place() const { return place_; }
    /// Other nodes can be using it too.
    bool shared() const { return !node_.empty(); }
    /// This one's id. Empty unless the database is shared.
    const std::string& node() const { return node_; }

    /// Runs `work` while nothing but rooms is written, on any node, and waits for the sync.
    Result<void> write(const Work& work) { return writers_.front().write(work); }
    /// Runs `work` once, on one unchanging view of what has been committed.
    Result<void> read(const Work& work);
    /// Any number names one, and always the same. In SQLite it is the one that `write` uses.
    Writer& room_writer(std::size_t number);
    /// Leaves no byte of a deleted row in SQLite's file or its log. Later writes wait for it, and
    /// it fails if a read stays open for several seconds. PostgreSQL has no such thing to ask for.
    Result<void> scrub();

    /// `write` and `read`, for work that gives a value.
    template <typename T>
    Result<T> write_for(const std::function<Result<T>(Connection&)>& work) {
        return value_of(&Database::write, work);
    }
    template <typename T>
    Result<T> read_for(const std::function<Result<T>(Connection&)>& work) {
        return value_of(&Database::read, work);
    }

    /// Those of all its writers.
    metrics::Durations::Counts commit_times() const;
    /// That of the busiest writer of rooms.
    metrics::Micros busy_time() const;

private:
    template <typename T>
    Result<T> value_of(Result<void> (Database::*access)(const Work&),
                       const std::function<Result<T>(Connection&)>& work) {
        std::optional<T> value;
        const Result<void> done = (this->*access)([&](Connection& connection) -> Result<void> {
            Result<T> result = work(connection);
            if (!result) {
                return result.error();
            }
            value.emplace(std::move(*result));
            return {};
        });
        return done ? Result<T>(std::move(*value)) : done.error();
    }

    std::size_t first_room_writer() const { return shared() ? 1 : 0; }
    std::unique_ptr<Connection> borrow_reader();

    const std::string place_;
    const std::string node_;
    const Connect connect_reader_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<Connection>> idle_readers_;
    /// Last, so that the work that waits is finished while the rest is still here.
    std::deque<Writer> writers_;
};

} // namespace chalkade::store
