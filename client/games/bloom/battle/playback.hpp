#pragma once

#include "common/games/bloom/scene.hpp"

#include <cstdint>
#include <deque>
#include <vector>

namespace chalkade::bloom::battle {

/// A shot lands in the step that fires it, so it is shown this many steps early and flies for them.
inline constexpr float shot_lead_steps = 3;

/// Plays a battle back smoothly, a little behind its snapshots. It never runs ahead of the latest,
/// and skips what it has fallen too far behind to show.
class Playback {
public:
    /// Starts at this snapshot, whose events count as seen.
    Playback(Phase phase, const RunSeen& run);

    void take(Phase phase, const RunSeen& run);
    /// Returns the events that have come due, each of them once.
    std::vector<Event> advance(float elapsed);

    /// It stays `wave` until the wave's last step has been shown.
    Phase phase() const;
    /// The run at the playhead, without its events.
    const RunSeen& run() const { return shown_; }
    float step() const { return playhead_; }
    /// Steps a second, at the pace of the moment.
    float pace() const { return pace_; }

private:
    void jump_to(float step);
    void move_playhead(float elapsed);
    void blend();

    /// By rising step. Only the first is at or before the playhead.
    std::deque<RunSeen> frames_;
    std::vector<Event> waiting_;
    RunSeen shown_;
    Phase latest_phase_;
    std::int32_t last_serial_ = 0;
    float playhead_ = 0;
    float pace_;
    /// In steps, and smoothed: snapshots make the true lag a sawtooth.
    float lag_ = 0;
};

} // namespace chalkade::bloom::battle
