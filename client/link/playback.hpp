#pragma once

#include "common/core/time.hpp"

#include <algorithm>
#include <cstdint>
#include <deque>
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
    double tick() const { return shown_; }
    /// How long a snapshot that comes as fast as any waits before it is shown.
    double delay_seconds() const { return delay_ / rate_; }

private:
    // All but the rate are in ticks.
    double rate_;
    double between_snapshots_;
    double now_ = 0;
    double shown_ = 0;
    double newest_ = 0;
    /// For the latest snapshots: `now_` on arrival, less the snapshot's tick.
    std::deque<double> lateness_;
    double least_lateness_ = 0;
    double delay_ = 0;
};

/// The latest snapshots, as a game's view has read them.
template <typename Scene>
class Playback {
public:
    static constexpr std::size_t most_kept = 32;

    /// What to draw lies `part` of the way from `from` to `to`.
    struct Between {
        const Scene& from;
        const Scene& to;
        float part = 0;
    };

    Playback(std::uint32_t ticks_per_second, std::uint32_t snapshots_per_second)
        : clock_(ticks_per_second, snapshots_per_second) {}

    void advance(double seconds) {
        clock_.advance(seconds);
        while (scenes_.size() > 1 && scenes_[1].first <= clock_.tick()) {
            scenes_.pop_front();
        }
    }

    void add(Tick tick, Scene scene) {
        while (!scenes_.empty() && scenes_.back().first >= tick) {
            scenes_.pop_back();
        }
        if (scenes_.size() == most_kept) {
            scenes_.pop_front();
        }
        scenes_.emplace_back(tick, std::move(scene));
        clock_.heard(tick);
    }

    /// It needs one `add` first.
    Between now() const {
        const auto& from = scenes_.front();
        const auto& to = scenes_[std::min<std::size_t>(1, scenes_.size() - 1)];
        const double part =
            to.first > from.first ? (clock_.tick() - from.first) / (to.first - from.first) : 1;
        return {from.second, to.second, static_cast<float>(std::clamp(part, 0.0, 1.0))};
    }

    std::size_t kept() const { return scenes_.size(); }
    const PlaybackClock& clock() const { return clock_; }

private:
    PlaybackClock clock_;
    std::deque<std::pair<Tick, Scene>> scenes_;
};

} // namespace chalkade
