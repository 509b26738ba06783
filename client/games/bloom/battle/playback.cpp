#include "client/games/bloom/battle/playback.hpp"

#include "client/gfx/easing.hpp"
#include "common/core/enums.hpp"
#include "common/games/bloom/level/stats.hpp"

#include <algorithm>

namespace chalkade::bloom::battle {
namespace {

/// A snapshot and a half.
constexpr float delay_seconds = 0.3F;
/// Further behind than this, it jumps.
constexpr float longest_lag_seconds = 2;

float steps_a_second(Pace pace) {
    return static_cast<float>(steps_per_second * std::max<int>(1, number_in(pace)));
}

float step_of(const RunSeen& run) {
    return static_cast<float>(run.step);
}

float due_step(const Event& event) {
    const float lead = event.kind == Event::Kind::shot ? shot_lead_steps : 0;
    return static_cast<float>(event.step) - lead;
}

std::int32_t between(std::int32_t from, std::int32_t to, float part) {
    return static_cast<std::int32_t>(
        std::lround(ease::between(static_cast<float>(from), static_cast<float>(to), part)));
}

} // namespace

Playback::Playback(Phase phase, const RunSeen& run)
    : latest_phase_(phase), playhead_(step_of(run)), pace_(steps_a_second(run.pace)) {
    take(phase, run);
    waiting_.clear();
    blend();
}

void Playback::take(Phase phase, const RunSeen& run) {
    // A server that was restarted can resume a little earlier than it stopped.
    if (!frames_.empty() && run.step < frames_.back().step) {
        frames_.clear();
        last_serial_ = 0;
    }
    const bool afresh = frames_.empty();
    for (const Event& event : run.events) {
        if (event.serial > last_serial_) {
            waiting_.push_back(event);
        }
    }
    for (const Event& event : run.events) {
        last_serial_ = std::max(last_serial_, event.serial);
    }
    if (!afresh && frames_.back().step == run.step) {
        frames_.pop_back();
    }
    frames_.push_back(run);
    frames_.back().events.clear();
    latest_phase_ = phase;
    if (phase == Phase::wave && run.pace != Pace::paused) {
        pace_ = steps_a_second(run.pace);
    }
    if (afresh || step_of(run) - playhead_ > pace_ * longest_lag_seconds) {
        jump_to(step_of(run));
    }
}

void Playback::jump_to(float step) {
    playhead_ = step;
    lag_ = 0;
    waiting_.clear();
}

std::vector<Event> Playback::advance(float elapsed) {
    move_playhead(elapsed);
    blend();
    const bool over = phase() != Phase::wave;
    const auto later = std::stable_partition(waiting_.begin(), waiting_.end(), [&](const Event& e) {
        return over || due_step(e) <= playhead_;
    });
    std::vector<Event> due(waiting_.begin(), later);
    waiting_.erase(waiting_.begin(), later);
    return due;
}

void Playback::move_playhead(float elapsed) {
    const RunSeen& latest = frames_.back();
    const bool fighting = latest_phase_ == Phase::wave;
    if (fighting && latest.pace == Pace::paused) {
        return;
    }
    lag_ = ease::approach(lag_, step_of(latest) - playhead_, 4, elapsed);
    const float wanted = pace_ * delay_seconds;
    const float hurry = std::clamp(0.4F + 0.6F * lag_ / wanted, fighting ? 0.4F : 1.0F, 3.0F);
    playhead_ = std::min(step_of(latest), playhead_ + pace_ * hurry * elapsed);
}

void Playback::blend() {
    while (frames_.size() > 1 && step_of(frames_[1]) <= playhead_) {
        frames_.pop_front();
    }
    shown_ = frames_.front();
    if (frames_.size() == 1) {
        return;
    }
    const RunSeen& next = frames_[1];
    const float part = ease::progress(playhead_, step_of(shown_), step_of(next) - step_of(shown_));
    for (BloomerSeen& bloomer : shown_.bloomers) {
        const auto later =
            std::find_if(next.bloomers.begin(), next.bloomers.end(),
                         [&bloomer](const BloomerSeen& each) { return each.id == bloomer.id; });
        if (later != next.bloomers.end()) {
            bloomer.along = between(bloomer.along, later->along, part);
            bloomer.health = between(bloomer.health, later->health, part);
        }
    }
}

Phase Playback::phase() const {
    return playhead_ < step_of(frames_.back()) ? Phase::wave : latest_phase_;
}

} // namespace chalkade::bloom::battle
