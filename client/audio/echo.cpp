#include "client/audio/echo.hpp"

#include <cmath>

namespace chalkade::audio {
namespace {

constexpr float feedback = 0.4F;
constexpr float brightness = 0.4F;
/// After these the echo is 60 dB down.
constexpr std::size_t audible_repeats = 8;
/// Cut to 0, or it would sink into the denormal numbers, which are slow.
constexpr float inaudible = 1e-9F;

} // namespace

void Echo::add_to(StereoBlock& out, const Block& in) {
    if (left_.empty()) {
        return;
    }
    for (std::size_t frame = 0; frame < block_frames; ++frame) {
        float& left = left_[position_];
        float& right = right_[position_];
        out.left[frame] += left;
        out.right[frame] += right;
        dulled_ += brightness * (in[frame] + feedback * right - dulled_);
        dulled_ = std::abs(dulled_) < inaudible ? 0 : dulled_;
        right = feedback * left;
        left = dulled_;
        position_ = position_ + 1 == left_.size() ? 0 : position_ + 1;
    }
}

std::size_t Echo::tail_frames() const {
    return audible_repeats * left_.size();
}

} // namespace chalkade::audio
