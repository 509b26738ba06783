#include "server/store/writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <future>
#include <utility>

namespace chalkade::store {
namespace {

using Cause = SqlFailure::Cause;
using Steady = std::chrono::steady_clock;

constexpr std::chrono::milliseconds burst_time{1};
constexpr int tries_in_conflict = 3;

bool caused_by(const std::exception& failure, Cause cause) {
    const auto* known = dynamic_cast<const SqlFailure*>(&failure);
    return known != nullptr && known->cause() == cause;
}

metrics::Micros since(Steady::time_point start) {
    return (Steady::now() - start) / std::chrono::microseconds(1);
}

} // namespace

Error storage_failure(const std::exception& failure) {
    return {"storage_failed", caused_by(failure, Cause::connection)
                                  ? "The database can't be reached."
                                  : fmt::format("The database failed: {}.", failure.what())};
}

Writer::Writer(std::unique_ptr<Connection> first, Connect connect, Intent intent)
    : connection_(std::move(first)), connect_(std::move(connect)), intent_(intent),
      thread_([this] { keep_writing(); }) {}

Writer::~Writer() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void Writer::submit(Work work, Done done) {
    enqueue({std::move(work), std::move(done), {}});
}

void Writer::submit_in_burst(Work work, Done done) {
    enqueue({.work = std::move(work), .done = std::move(done), .in_burst = true});
}

void Writer::enqueue(Job job) {
    {
        const std::lock_guard lock(mutex_);
        waiting_.push_back(std::move(job));
    }
    changed_.notify_one();
}

Result<void> Writer::write(const Work& work) {
    return await({.work = std::cref(work)});
}

Result<void> Writer::run_bare(const Work& work) {
    return await({.work = std::cref(work), .bare = true});
}

metrics::Micros Writer::busy_time() const {
    const metrics::Micros remote = remote_time_;
    return remote > 0 ? remote : own_time_.so_far();
}

Result<void> Writer::await(Job job) {
    const auto result = std::make_shared<std::promise<Result<void>>>();
    std::future<Result<void>> awaited = result->get_future();
    job.done = [result](Result<void> done) { result->set_value(std::move(done)); };
    enqueue(std::move(job));
    return awaited.get();
}

std::vector<Writer::Job> Writer::await_jobs() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return closing_ || !waiting_.empty(); });
    if (!closing_ && waiting_.front().in_burst) {
        lock.unlock();
        std::this_thread::sleep_for(burst_time);
        lock.lock();
    }
    return std::exchange(waiting_, {});
}

void Writer::keep_writing() {
    own_time_.follow_this_thread("database");
    for (std::vector<Job> jobs = await_jobs(); !jobs.empty(); jobs = await_jobs()) {
        for (auto next = jobs.begin(); next != jobs.end();) {
            if (next->bare) {
                next->done(do_bare(*next));
                ++next;
            } else {
                const auto end = std::ranges::find_if(next, jobs.end(), &Job::bare);
                commit({next, end});
                next = end;
            }
        }
        jobs.clear();
    }
}

void Writer::commit(std::span<Job> jobs) {
    const auto began = Steady::now();
    Result<void> committed = commit_together(jobs);
    commit_times_.note(since(began));
    // A failed statement can take its whole transaction with it, so each job then gets a
    // transaction of its own, unless it is the connection that has failed.
    const bool apart = !committed && jobs.size() > 1;
    for (Job& job : jobs) {
        if (apart && connection_) {
            committed = commit_together({&job, 1});
        }
        job.done(committed ? job.result : committed);
    }
    if (connection_) {
        connection_->after_commit();
    }
}

Result<void> Writer::do_bare(const Job& job) {
    try {
        return job.work(*connection_);
    } catch (const std::exception& failure) {
        return storage_failure(failure);
    }
}

Result<void> Writer::commit_together(std::span<Job> jobs) {
    for (int tries = 1;; ++tries) {
        try {
            transact(jobs);
            return {};
        } catch (const std::exception& failure) {
            if (connection_) {
                connection_->roll_back();
            }
            if (connection_ && !connection_->alive()) {
                connection_.reset();
            }
            if (!caused_by(failure, Cause::conflict) || tries == tries_in_conflict) {
                return storage_failure(failure);
            }
        }
    }
}

void Writer::transact(std::span<Job> jobs) {
    if (!connection_ || !connection_->alive()) {
        connection_ = connect_();
    }
    Connection& sql = *connection_;
    const auto began = Steady::now();
    sql.begin(intent_);
    for (Job& job : jobs) {
        // A savepoint copies each page that is changed under it.
        if (job.in_burst) {
            job.result = job.work(sql);
            continue;
        }
        sql.send("SAVEPOINT job");
        job.result = job.work(sql);
        if (!job.result) {
            sql.send("ROLLBACK TO job");
        }
        sql.send("RELEASE job");
    }
    remote_time_ += sql.remote() ? since(began) : 0;
    sql.run("COMMIT");
}

} // namespace chalkade::store
