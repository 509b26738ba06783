#pragma once

#include "common/core/result.hpp"
#include "server/metrics/durations.hpp"
#include "server/metrics/process.hpp"
#include "server/store/sql.hpp"

#include <atomic>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <span>
#include <thread>
#include <vector>

namespace chalkade::store {

/// A failure undoes the work, and no other. It can be run again before it is committed, so it must
/// only set what is outside the database, never add to it.
using Work = std::function<Result<void>(Connection&)>;
/// Throws `SqlFailure`.
using Connect = std::function<std::unique_ptr<Connection>()>;

/// `storage_failed`. It names no host, since anybody can be shown it.
Error storage_failure(const std::exception& failure);

/// A thread that commits everything that waits for it with a single sync. Call it from any thread.
class Writer {
public:
    using Done = std::function<void(Result<void>)>;

    /// It calls `connect` whenever it has no connection that is alive. `first` can be null.
    Writer(std::unique_ptr<Connection> first, Connect connect, Intent intent);
    /// Finishes the work that waits.
    ~Writer();

    /// Work is done in order. `done` runs on the writing thread, after the sync.
    void submit(Work work, Done done);
    /// The same for the small writes that come in bursts. It waits a millisecond for the rest of
    /// its burst. Nothing is undone when it gives an error, so it must do that before any change.
    void submit_in_burst(Work work, Done done);
    /// `submit`, and wait.
    Result<void> write(const Work& work);
    /// The same for work that must run alone, and in no transaction.
    Result<void> run_bare(const Work& work);

    /// Of each transaction, from its start until it has been synced.
    const metrics::Durations& commit_times() const { return commit_times_; }
    /// How long it has had work, besides waiting for syncs.
    metrics::Micros busy_time() const;

private:
    struct Job {
        Work work;
        Done done;
        Result<void> result;
        bool bare = false;
        bool in_burst = false;
    };

    void keep_writing();
    std::vector<Job> await_jobs();
    void enqueue(Job job);
    Result<void> await(Job job);
    void commit(std::span<Job> jobs);
    Result<void> do_bare(const Job& job);
    Result<void> commit_together(std::span<Job> jobs);
    void transact(std::span<Job> jobs);

    std::unique_ptr<Connection> connection_;
    const Connect connect_;
    const Intent intent_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<Job> waiting_;
    bool closing_ = false;
    metrics::Durations commit_times_;
    metrics::BusyTime own_time_;
    /// Spent on statements that another machine runs.
    std::atomic<metrics::Micros> remote_time_ = 0;
    std::thread thread_;
};

} // namespace chalkade::store
