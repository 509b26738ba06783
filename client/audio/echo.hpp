#pragma once

#include "client/audio/tone.hpp"

#include <cstddef>
#include <vector>

namespace chalkade::audio {

/// Repeats a sound on the left and the right in turn, each time softer and duller.
class Echo {
public:
    /// No frames, no echo.
    explicit Echo(std::size_t delay_frames) : left_(delay_frames), right_(delay_frames) {}

    void add_to(StereoBlock& out, const Block& in);
    /// How long it takes to die away.
    std::size_t tail_frames() const;

private:
    std::vector<float> left_;
    std::vector<float> right_;
    std::size_t position_ = 0;
    float dulled_ = 0;
};

} // namespace chalkade::audio
