#pragma once

#include "server/metrics/durations.hpp"

#include <atomic>
#include <cstddef>

/// What Linux says of this process. A figure that can't be read is 0.
namespace chalkade::metrics {

/// Those that it may run on, and at least 1.
std::size_t available_cores();
double processor_seconds();
std::size_t resident_bytes();

/// How long a thread has had work: on a core, or waiting for one. Safe on any thread.
class BusyTime {
public:
    BusyTime() = default;
    BusyTime(const BusyTime&) = delete;
    BusyTime& operator=(const BusyTime&) = delete;
    ~BusyTime();

    /// Follows the calling thread from now on, and names it for `top` and profilers.
    void follow_this_thread(const char* name);
    Micros so_far() const;

private:
    /// Kept open, since it matters most when the process has run out of files.
    std::atomic<int> statistics_ = -1;
};

} // namespace chalkade::metrics
