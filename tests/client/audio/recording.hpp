#pragma once

#include "client/audio/mixer.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace chalkade::test {

inline constexpr int usual_rate = 48'000;

/// What a mixer put out, and measurements of it.
struct Recording {
    int rate = usual_rate;
    /// Left, then right.
    std::vector<float> samples;

    double seconds() const;
    Recording between(double from_second, double to_second) const;

    float peak() const;
    double rms() const;
    double mean() const;
    /// The largest change from one sample to the next of its channel, which is what a click is.
    float largest_jump() const;
    /// Of a single tone, in hertz, from the left channel's rises through zero.
    double frequency() const;
    /// The amplitude of one frequency in the left channel.
    double amplitude_at(double hertz) const;
    /// A 16-bit file.
    std::string wav() const;
};

Recording record(Mixer& mixer, double seconds, int rate = usual_rate);

} // namespace chalkade::test
