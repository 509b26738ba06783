#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace chalkade {

/// A SplitMix64 stream: the same numbers from the same seed on every compiler. Its whole state is
/// one integer. Never draw twice in the arguments of one call, whose order is unspecified.
class Random {
public:
    explicit Random(std::uint64_t state = 0) : state_(state) {}

    /// An independent stream for one purpose or player.
    static Random stream(std::uint64_t seed, std::uint64_t purpose);

    std::uint64_t next();
    /// From 0 to `bound - 1`. `bound` is at least 1.
    std::uint32_t below(std::uint32_t bound);
    /// From `low` to `high`, both included.
    std::int32_t between(std::int32_t low, std::int32_t high);
    bool chance(std::uint32_t percent) { return below(100) < percent; }

    /// One of at least one item.
    template <typename Items>
    const auto& pick(const Items& items) {
        return items[below(static_cast<std::uint32_t>(items.size()))];
    }

    template <typename T>
    void shuffle(std::vector<T>& items) {
        for (auto left = static_cast<std::uint32_t>(items.size()); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

    std::uint64_t state() const { return state_; }
    bool operator==(const Random&) const = default;

private:
    std::uint64_t state_;
};

} // namespace chalkade
