#pragma once

#include "common/core/time.hpp"
#include "server/files/files.hpp"
#include "tests/e2e/harness/server_under_test.hpp"

#include <fmt/core.h>

#include <chrono>
#include <ctime>

/// What a running server process has used.
namespace chalkade::test {

inline Millis steady_now() {
    const auto time = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(time).count();
}

template <typename Work>
double seconds_for(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Over all its threads, in the kernel too.
inline double processor_seconds(pid_t process) {
    clockid_t clock{};
    timespec used{};
    if (::clock_getcpuclockid(process, &clock) != 0 || ::clock_gettime(clock, &used) != 0) {
        throw std::runtime_error("The server has gone.");
    }
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

inline double status_megabytes(pid_t process, std::string_view field) {
    const std::string status = *read_file(fmt::format("/proc/{}/status", process));
    return std::stod(status.substr(status.find(field) + field.size())) / 1024;
}

inline double resident_megabytes(pid_t process) {
    return status_megabytes(process, "VmRSS:");
}

} // namespace chalkade::test
