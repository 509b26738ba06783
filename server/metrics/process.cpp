#include "server/metrics/process.hpp"

#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <thread>

namespace chalkade::metrics {

std::size_t available_cores() {
    cpu_set_t allowed;
    const bool known = ::sched_getaffinity(0, sizeof allowed, &allowed) == 0;
    return std::max<std::size_t>(known ? CPU_COUNT(&allowed) : std::thread::hardware_concurrency(),
                                 1);
}

double processor_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

std::size_t resident_bytes() {
    std::size_t mapped = 0;
    std::size_t resident = 0;
    std::ifstream("/proc/self/statm") >> mapped >> resident;
    return resident * static_cast<std::size_t>(::sysconf(_SC_PAGESIZE));
}

BusyTime::~BusyTime() {
    if (statistics_ >= 0) {
        ::close(statistics_);
    }
}

void BusyTime::follow_this_thread(const char* name) {
    ::pthread_setname_np(::pthread_self(), name);
    statistics_ = ::open("/proc/thread-self/schedstat", O_RDONLY | O_CLOEXEC);
}

Micros BusyTime::so_far() const {
    std::array<char, 96> text{};
    if (::pread(statistics_, text.data(), text.size() - 1, 0) <= 0) {
        return 0;
    }
    char* rest = nullptr;
    const long long running = std::strtoll(text.data(), &rest, 10);
    return (running + std::strtoll(rest, nullptr, 10)) / 1000;
}

} // namespace chalkade::metrics
