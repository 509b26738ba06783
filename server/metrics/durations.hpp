#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace chalkade::metrics {

using Micros = std::int64_t;

/// A histogram of times. Safe on any thread.
class Durations {
public:
    /// Each bucket holds the times up to its bound, and one more holds the rest.
    static constexpr std::array<Micros, 16> bounds{
        50,    100,    250,    500,    1'000,   2'000,   3'000,     4'000,
        5'000, 10'000, 25'000, 50'000, 100'000, 250'000, 1'000'000, 5'000'000};

    struct Counts {
        std::array<std::uint64_t, bounds.size() + 1> buckets{};
        Micros total = 0;
    };

    void note(Micros time);
    void add_to(Counts& counts) const;

private:
    std::array<std::atomic<std::uint64_t>, bounds.size() + 1> buckets_{};
    std::atomic<Micros> total_ = 0;
};

} // namespace chalkade::metrics
