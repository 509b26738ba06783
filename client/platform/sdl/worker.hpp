#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace chalkade {

/// A thread that does slow jobs in order, so that frames don't wait for them.
class Worker {
public:
    using Sequel = std::function<void()>;
    /// Runs on the worker's thread, and returns what `deliver` is to run, if anything.
    using Job = std::function<Sequel()>;

    Worker() : thread_([this] { work(); }) {}
    /// Finishes its jobs first.
    ~Worker();

    void add(Job job);
    /// Runs the sequels of finished jobs on the caller's thread.
    void deliver();
    void wait_until_idle();

private:
    void work();

    std::mutex mutex_;
    std::condition_variable changed_;
    /// The first one stays here while it runs.
    std::deque<Job> jobs_;
    std::deque<Sequel> sequels_;
    bool closing_ = false;
    std::thread thread_;
};

} // namespace chalkade
