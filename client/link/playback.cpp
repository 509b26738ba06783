#include "client/link/playback.hpp"

#include <cmath>

namespace chalkade {
namespace {

constexpr std::size_t snapshots_remembered = 60;
/// Waiting out a stall would only make every later moment as late.
constexpr double most_jitter_seconds = 0.2;
/// Further behind than this, it skips ahead.
constexpr double most_lag_seconds = 0.4;
constexpr double most_haste = 0.2;
/// For each tick that it is out.
constexpr double haste = 0.1;

} // namespace

PlaybackClock::PlaybackClock(std::uint32_t ticks_per_second, std::uint32_t snapshots_per_second)
    : rate_(ticks_per_second), between_snapshots_(std::ceil(rate_ / snapshots_per_second)) {}

void PlaybackClock::advance(double seconds) {
    const double passed = seconds * rate_;
    now_ += passed;
    const double wanted = now_ - least_lateness_ - delay_;
    const double lag = wanted - (shown_ + passed);
    shown_ = lag > most_lag_seconds * rate_
                 ? wanted
                 : shown_ + passed * (1 + std::clamp(lag * haste, -most_haste, most_haste));
    shown_ = std::min(shown_, newest_);
}

void PlaybackClock::heard(Tick tick) {
    if (lateness_.empty() || tick < newest_) {
        lateness_.clear();
        shown_ = tick;
    }
    newest_ = tick;
    if (lateness_.size() == snapshots_remembered) {
        lateness_.pop_front();
    }
    lateness_.push_back(now_ - tick);
    const auto [least, most] = std::minmax_element(lateness_.begin(), lateness_.end());
    least_lateness_ = *least;
    delay_ = between_snapshots_ + std::min(*most - *least, most_jitter_seconds * rate_);
}

} // namespace chalkade
