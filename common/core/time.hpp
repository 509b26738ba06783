#pragma once

#include <cstdint>

namespace chalkade {

/// A duration, or a reading of a steady clock, in milliseconds.
using Millis = std::int64_t;
/// Milliseconds since 1970 began, in UTC.
using UnixMillis = std::int64_t;
/// Steps of a match since it began.
using Tick = std::uint32_t;

} // namespace chalkade
