#pragma once

#include "common/core/time.hpp"

#include <cstdint>

namespace chalkade {

/// When a snapshot was taken, and what the match had heard of its viewer's controls by then.
struct Stamp {
    Tick tick = 0;
    /// The sequence of the input that it held, and the tick after which that took hold.
    std::uint32_t input = 0;
    Tick input_tick = 0;

    bool operator==(const Stamp&) const = default;
};

} // namespace chalkade
