#pragma once

#include "server/net/event_loop.hpp"

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace chalkade::net {

/// Threads for work that blocks or takes long, which the network thread must never do.
class Workers {
public:
    explicit Workers(std::size_t threads);
    /// Waits for the tasks that have begun, and drops the rest.
    ~Workers();

    /// A line's tasks begin in order, and lines take turns, so that a long one holds up no other.
    /// Tasks must not throw. Safe on any thread.
    void run(Task task, const std::string& line = "");

private:
    using Lines = std::map<std::string, std::deque<Task>>;

    Task await_task();

    std::mutex mutex_;
    std::condition_variable changed_;
    /// None is empty.
    Lines lines_;
    std::deque<Lines::iterator> turns_;
    bool closing_ = false;
    std::vector<std::thread> threads_;
};

} // namespace chalkade::net
