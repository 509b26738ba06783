#pragma once

#include "common/core/result.hpp"
#include "server/metrics/durations.hpp"
#include "server/metrics/process.hpp"
#include "server/store/sql.hpp"

#include <condition_variable>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <thread>
#include <vector>

namespace chalkade::store {

/// One thread does all writing, and commits everything that waits with a single sync. Reads run on
/// their caller's thread and never hold up a write. Call it from any thread.
class Database {
public:
    /// A failure undoes the work, and no other. It can be run again before it is committed, so it
    /// must only set what is outside the database, never add to it.
    using Work = std::function<Result<void>(Connection&)>;
    using Done = std::function<void(Result<void>)>;

    static Result<std::unique_ptr<Database>> open(const std::filesystem::path& file);

    Database(std::filesystem::path file, std::unique_ptr<Connection> writer);
    /// Finishes the work that waits.
    ~Database();

    /// Work is done in order. `done` runs on the writing thread, after the sync.
    void submit(Work work, Done done);
    /// The same for the small writes that come in bursts. It waits a millisecond for the rest of
    /// its burst. Nothing is undone when it gives an error, so it must do that before any change.
    void submit_in_burst(Work work, Done done);
    /// `submit`, and wait.
    Result<void> write(const Work& work);
    /// Runs `work` once, on one unchanging view of what has been committed.
    Result<void> read(const Work& work);
    /// Leaves no byte of a deleted row in the file or its log. Later writes wait for it, and it
    /// fails if a read stays open for several seconds.
    Result<void> scrub();

    /// The same two, for work that gives a value.
    template <typename T>
    Result<T> write_for(const std::function<Result<T>(Connection&)>& work) {
        return value_of(&Database::write, work);
    }
    template <typename T>
    Result<T> read_for(const std::function<Result<T>(Connection&)>& work) {
        return value_of(&Database::read, work);
    }

    /// Of each transaction, from its start until it has been synced.
    const metrics::Durations& commit_times() const { return commit_times_; }
    const metrics::BusyTime& writer_time() const { return writer_time_; }

private:
    struct Job {
        Work work;
        Done done;
        Result<void> result;
        /// It runs alone, and in no transaction.
        bool bare = false;
        bool in_burst = false;
    };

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

    void keep_writing();
    std::vector<Job> await_jobs();
    void enqueue(Job job);
    Result<void> await(Job job);
    void commit(std::span<Job> jobs);
    Result<void> run_bare(const Job& job);
    Result<void> commit_together(std::span<Job> jobs);
    std::unique_ptr<Connection> borrow_reader();

    std::filesystem::path file_;
    std::unique_ptr<Connection> writer_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<Job> waiting_;
    std::vector<std::unique_ptr<Connection>> idle_readers_;
    bool closing_ = false;
    metrics::Durations commit_times_;
    metrics::BusyTime writer_time_;
    std::thread thread_;
};

} // namespace chalkade::store
