#include "server/store/database.hpp"

#include "server/store/sqlite_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <future>
#include <utility>

namespace chalkade::store {
namespace {

constexpr std::chrono::milliseconds burst_time{1};
/// A long log is folded in with less work, since most of its pages are the same few.
constexpr int longest_log = 2'000;

Error storage_failure(const std::exception& failure) {
    return {"storage_failed", fmt::format("The database failed: {}.", failure.what())};
}

} // namespace

Result<std::unique_ptr<Database>> Database::open(const std::filesystem::path& file) {
    Result<std::unique_ptr<Connection>> writer = open_for_writing(file);
    if (!writer) {
        return writer.error();
    }
    return std::make_unique<Database>(file, std::move(*writer));
}

Database::Database(std::filesystem::path file, std::unique_ptr<Connection> writer)
    : file_(std::move(file)), writer_(std::move(writer)), thread_([this] { keep_writing(); }) {}

Database::~Database() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void Database::submit(Work work, Done done) {
    enqueue({std::move(work), std::move(done), {}});
}

void Database::submit_in_burst(Work work, Done done) {
    enqueue({.work = std::move(work), .done = std::move(done), .in_burst = true});
}

void Database::enqueue(Job job) {
    {
        const std::lock_guard lock(mutex_);
        waiting_.push_back(std::move(job));
    }
    changed_.notify_one();
}

Result<void> Database::write(const Work& work) {
    return await({.work = std::cref(work)});
}

Result<void> Database::scrub() {
    return await({.work = scrub_file, .bare = true});
}

Result<void> Database::await(Job job) {
    const auto result = std::make_shared<std::promise<Result<void>>>();
    std::future<Result<void>> awaited = result->get_future();
    job.done = [result](Result<void> done) { result->set_value(std::move(done)); };
    enqueue(std::move(job));
    return awaited.get();
}

Result<void> Database::read(const Work& work) {
    try {
        std::unique_ptr<Connection> reader = borrow_reader();
        reader->run("BEGIN");
        Result<void> result = work(*reader);
        reader->run("COMMIT");
        const std::lock_guard lock(mutex_);
        idle_readers_.push_back(std::move(reader));
        return result;
    } catch (const SqlFailure& failure) {
        return storage_failure(failure);
    }
}

std::unique_ptr<Connection> Database::borrow_reader() {
    {
        const std::lock_guard lock(mutex_);
        if (!idle_readers_.empty()) {
            std::unique_ptr<Connection> reader = std::move(idle_readers_.back());
            idle_readers_.pop_back();
            return reader;
        }
    }
    return open_for_reading(file_);
}

std::vector<Database::Job> Database::await_jobs() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return closing_ || !waiting_.empty(); });
    if (!closing_ && waiting_.front().in_burst) {
        lock.unlock();
        std::this_thread::sleep_for(burst_time);
        lock.lock();
    }
    return std::exchange(waiting_, {});
}

void Database::keep_writing() {
    writer_time_.follow_this_thread("database");
    for (std::vector<Job> jobs = await_jobs(); !jobs.empty(); jobs = await_jobs()) {
        for (auto next = jobs.begin(); next != jobs.end();) {
            if (next->bare) {
                next->done(run_bare(*next));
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

void Database::commit(std::span<Job> jobs) {
    const auto began = std::chrono::steady_clock::now();
    const Result<void> together = commit_together(jobs);
    commit_times_.note((std::chrono::steady_clock::now() - began) / std::chrono::microseconds(1));
    for (Job& job : jobs) {
        // A failed statement can take its whole transaction with it, so each job then gets a
        // transaction of its own.
        const Result<void> committed =
            together || jobs.size() == 1 ? together : commit_together({&job, 1});
        job.done(committed ? job.result : committed);
    }
    // Only now, so that the answers of this commit don't wait for it.
    writer_->fold_log_from(longest_log);
}

Result<void> Database::run_bare(const Job& job) {
    try {
        return job.work(*writer_);
    } catch (const std::exception& failure) {
        return storage_failure(failure);
    }
}

Result<void> Database::commit_together(std::span<Job> jobs) {
    try {
        writer_->run("BEGIN IMMEDIATE");
        for (Job& job : jobs) {
            // A savepoint copies each page that is changed under it.
            if (job.in_burst) {
                job.result = job.work(*writer_);
                continue;
            }
            writer_->run("SAVEPOINT job");
            job.result = job.work(*writer_);
            if (!job.result) {
                writer_->run("ROLLBACK TO job");
            }
            writer_->run("RELEASE job");
        }
        writer_->run("COMMIT");
        return {};
    } catch (const std::exception& failure) {
        writer_->roll_back();
        return storage_failure(failure);
    }
}

} // namespace chalkade::store
