#pragma once

#include <cstdint>

namespace chalkade {

/// A straight course that stands in for a mover in snapshots. It changes only when the mover strays
/// from it, so a crowd costs few bytes. It is part of a match's state, the same for every viewer.
struct Track {
    /// In the game's units, at the step `since`.
    std::int32_t x = 0;
    std::int32_t y = 0;
    /// For each step.
    std::int32_t dx = 0;
    std::int32_t dy = 0;
    std::int32_t since = 0;

    constexpr std::int32_t x_at(std::int32_t step) const { return x + dx * (step - since); }
    constexpr std::int32_t y_at(std::int32_t step) const { return y + dy * (step - since); }

    bool operator==(const Track&) const = default;
};

struct TrackTolerance {
    /// Along either axis. A track that is this far out is replaced once it is `least_steps` old,
    /// and one that is `jump` out at once.
    std::int32_t drift = 0;
    std::int32_t least_steps = 0;
    std::int32_t jump = 0;
};

/// Replaces `track` with `actual`, the mover's course now, if it has strayed too far from it.
constexpr void follow(Track& track, const Track& actual, const TrackTolerance& tolerance) {
    const auto beyond = [&](std::int32_t limit) {
        const std::int32_t x = track.x_at(actual.since) - actual.x;
        const std::int32_t y = track.y_at(actual.since) - actual.y;
        return x > limit || x < -limit || y > limit || y < -limit;
    };
    const bool due = actual.since - track.since >= tolerance.least_steps;
    if (beyond(due ? tolerance.drift : tolerance.jump)) {
        track = actual;
    }
}

} // namespace chalkade
