// Simulates many lessons, on every core, and prints each seed that breaks the promise.
#include "tests/simulation/world/lesson.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <charconv>
#include <cstdint>
#include <cstdio>
#include <mutex>
#include <string_view>
#include <thread>
#include <vector>

namespace chalkade::test {
namespace {

bool read_number(std::string_view text, std::uint64_t& number) {
    const auto read = std::from_chars(text.data(), text.data() + text.size(), number);
    return read.ec == std::errc() && read.ptr == text.data() + text.size();
}

int soak(std::uint64_t first, std::uint64_t count) {
    std::atomic<std::uint64_t> taken = 0;
    std::mutex mutex;
    Happenings total;
    std::uint64_t failures = 0;
    const auto work = [&] {
        for (std::uint64_t index = taken++; index < count; index = taken++) {
            const Result<Happenings> played = simulate_lesson(first + index);
            const std::lock_guard lock(mutex);
            if (!played) {
                ++failures;
                fmt::print("{}\n", played.error().message);
                std::fflush(stdout);
                continue;
            }
            for (const auto& [name, times] : *played) {
                total[name] += times;
            }
        }
    };
    std::vector<std::jthread> threads(std::max(1U, std::thread::hardware_concurrency()));
    std::generate(threads.begin(), threads.end(), [&] { return std::jthread(work); });
    threads.clear();
    for (const auto& [name, times] : total) {
        fmt::print("{:>10} {}\n", times, name);
    }
    fmt::print("{} of {} lessons from seed {} broke the promise.\n", failures, count, first);
    return failures == 0 ? 0 : 1;
}

} // namespace
} // namespace chalkade::test

int main(int argc, char** argv) {
    using chalkade::test::read_number;
    std::uint64_t count = 10'000;
    std::uint64_t first = 0;
    if (argc > 3 || (argc > 1 && !read_number(argv[1], count)) ||
        (argc > 2 && !read_number(argv[2], first))) {
        std::fputs("Usage: ./dev soak [LESSONS [FIRST_SEED]]\n", stderr);
        return 2;
    }
    return chalkade::test::soak(first, count);
}
