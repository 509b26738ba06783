#pragma once

#include "common/games/bloom/level/holds.hpp"
#include "common/games/bloom/level/stats.hpp"

#include <algorithm>
#include <cstdint>

namespace chalkade::bloom::rules {

/// A time in battle, at `steps_per_second`.
using Steps = std::int32_t;
/// 100 leaves a number as it is.
using Percent = std::int32_t;

/// Far more than play can earn, and far enough from overflow for as much again to be added.
inline constexpr std::int32_t largest_count = 1'000'000'000;

constexpr Steps steps_in(std::int32_t ms) {
    return static_cast<Steps>(std::int64_t{ms} * steps_per_second / 1'000);
}

constexpr std::int32_t bounded(std::int64_t count) {
    return static_cast<std::int32_t>(std::clamp<std::int64_t>(count, 0, largest_count));
}

/// To the nearest whole number.
constexpr std::int32_t scaled(std::int32_t amount, Percent percent) {
    return bounded((std::int64_t{amount} * percent + 50) / 100);
}

constexpr std::int32_t divided_up(std::int64_t amount, std::int64_t parts) {
    return bounded((amount + parts - 1) / parts);
}

constexpr void gain(std::int32_t& total, std::int64_t amount) {
    total = bounded(total + amount);
}

constexpr void count_down(Steps& left) {
    left = std::max(left - 1, 0);
}

} // namespace chalkade::bloom::rules
