#pragma once

#include "common/core/time.hpp"

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>
#include <thread>
#include <utility>

namespace chalkade::cluster {

/// A thread that does one task over and over, with a rest in between.
class Pulse {
public:
    using Task = std::function<void()>;

    /// `last` runs on the same thread, once it has been stopped. Neither task may throw.
    void start(Millis rest, Task task, Task last = nullptr) {
        thread_ = std::jthread([=, this](const std::stop_token& stop) {
            while (!stop.stop_requested()) {
                task();
                std::unique_lock lock(mutex_);
                hurried_.wait_for(lock, stop, std::chrono::milliseconds(rest),
                                  [this] { return std::exchange(due_, false); });
            }
            if (last) {
                last();
            }
        });
    }

    /// Cuts the next rest short.
    void hurry() {
        const std::lock_guard lock(mutex_);
        due_ = true;
        hurried_.notify_one();
    }

    /// It doesn't wait.
    void stop() { thread_.request_stop(); }
    /// Stops it, and waits until it has ended.
    void finish() { thread_ = {}; }

private:
    std::mutex mutex_;
    std::condition_variable_any hurried_;
    bool due_ = false;
    std::jthread thread_;
};

} // namespace chalkade::cluster
