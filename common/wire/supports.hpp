#pragma once

namespace chalkade {

/// What a teacher has set for one pupil.
struct Supports {
    bool read_aloud = false;
    /// No question shows a clock or runs out of time, and none earns less for being slow.
    bool no_clock = false;
    bool large_text = false;

    bool operator==(const Supports&) const = default;
};

} // namespace chalkade
