#pragma once

#include "server/net/event_loop.hpp"

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <mutex>
#include <thread>
#include <vector>

namespace chalkade::net {

/// Threads for work that blocks or takes long, which the network thread must never do.
class Workers {
public:
    explicit Workers(std::size_t threads);
    /// Waits for the tasks that have begun, and drops the rest.
    ~Workers();

    /// Tasks begin in order, and must not throw. Safe on any thread.
    void run(Task task);

private:
    Task await_task();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Task> waiting_;
    bool closing_ = false;
    std::vector<std::thread> threads_;
};

} // namespace chalkade::net
