#include "client/link/prediction.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

namespace chalkade {
namespace {

constexpr std::size_t leads_remembered = 9;
constexpr std::int64_t longest_replay = 120;

} // namespace

Prediction::Prediction(std::unique_ptr<Movement> movement, std::uint32_t ticks_per_second,
                       Send send)
    : movement_(std::move(movement)), rate_(ticks_per_second), send_(std::move(send)) {}

void Prediction::advance(double seconds, const Bytes& controls) {
    controls_ = controls;
    for (part_ += seconds * rate_; part_ >= 1; --part_) {
        take_tick();
    }
}

void Prediction::take_tick() {
    if (inputs_.size() < most_unconfirmed) {
        if (inputs_.empty() || inputs_.back().controls != controls_) {
            inputs_.push_back({tick_, send_(controls_), controls_});
        }
        if (pose_) {
            movement_->move(*pose_, controls_);
        }
    }
    ++tick_;
}

void Prediction::note_lead(std::int64_t lead) {
    if (leads_.size() == leads_remembered) {
        leads_.pop_front();
    }
    leads_.push_back(lead);
    std::vector<std::int64_t> sorted(leads_.begin(), leads_.end());
    std::sort(sorted.begin(), sorted.end());
    const std::int64_t usual = sorted[sorted.size() / 2];
    if (!lead_ || std::abs(usual - *lead_) > 1 || sorted.front() == sorted.back()) {
        lead_ = usual;
    }
}

void Prediction::correct(const Stamp& stamp, const Rows& seen) {
    while (inputs_.size() > 1 && inputs_[1].sequence <= stamp.input) {
        inputs_.pop_front();
    }
    if (!inputs_.empty() && inputs_.front().sequence == stamp.input &&
        std::exchange(confirmed_, stamp.input) != stamp.input) {
        note_lead(inputs_.front().tick - stamp.input_tick);
    }
    pose_ = movement_->pose_in(seen);
    if (!pose_ || inputs_.empty()) {
        return;
    }
    std::int64_t tick = lead_ ? stamp.tick + *lead_ : inputs_.front().tick;
    if (tick > tick_ + 2 || tick < tick_ - longest_replay) {
        // One of the two clocks has jumped, as when this client slept or the server restarted.
        leads_.clear();
        lead_ = tick_ - stamp.tick;
        return;
    }
    for (std::size_t input = 0; tick < tick_; ++tick) {
        while (input + 1 < inputs_.size() && inputs_[input + 1].tick <= tick) {
            ++input;
        }
        movement_->move(*pose_, inputs_[input].controls);
    }
}

std::optional<Prediction::Between> Prediction::now() const {
    if (!pose_) {
        return std::nullopt;
    }
    Between between{*pose_, *pose_, static_cast<float>(part_)};
    if (inputs_.size() < most_unconfirmed) {
        movement_->move(between.to, controls_);
    }
    return between;
}

} // namespace chalkade
