#pragma once

#include "common/core/time.hpp"

#include <cstdint>
#include <deque>
#include <optional>
#include <utility>

namespace chalkade {

/// Which tick to show: far enough behind the newest snapshot that the next has usually come, and no
/// further. The delay follows the jitter, by running a little fast or slow.
class PlaybackClock {
public:
    PlaybackClock(std::uint32_t ticks_per_second, std::uint32_t snapshots_per_second);

    /// Once a frame, before `heard`.
    void advance(double seconds);
    void heard(Tick tick);

    /// Never past the newest snapshot. It goes back only if the server's ticks do.
    double tick() const;
    double delay_seconds() const;
};

/// The latest snapshots, as a game's view has read them.
template <typename Scene>
class Playback {
public:
    /// What to draw lies `part` of the way from `from` to `to`.
    struct Between {
        const Scene& from;
        const Scene& to;
        float part = 0;
    };

    Playback(std::uint32_t ticks_per_second, std::uint32_t snapshots_per_second);

    void advance(double seconds);
    void add(Tick tick, Scene scene);
    /// These two need one `add` first.
    Between now() const;
    const Scene& newest() const;
};

} // namespace chalkade
