#include "tests/client/audio/recording.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace chalkade::test {
namespace {

std::size_t samples_in(double seconds, int rate) {
    return Mixer::channels * static_cast<std::size_t>(std::llround(seconds * rate));
}

void append_little_endian(std::string& bytes, std::size_t value, int width) {
    for (int byte = 0; byte < width; ++byte) {
        bytes.push_back(static_cast<char>(value >> (8 * byte)));
    }
}

} // namespace

Recording record(Mixer& mixer, double seconds, int rate) {
    Recording recording{rate, std::vector<float>(samples_in(seconds, rate))};
    mixer.fill(recording.samples);
    return recording;
}

double Recording::seconds() const {
    return static_cast<double>(samples.size()) / Mixer::channels / rate;
}

Recording Recording::between(double from_second, double to_second) const {
    const std::size_t end = std::min(samples.size(), samples_in(to_second, rate));
    return {rate, {samples.data() + samples_in(from_second, rate), samples.data() + end}};
}

float Recording::peak() const {
    float peak = 0;
    for (const float sample : samples) {
        peak = std::isfinite(sample) ? std::max(peak, std::abs(sample)) : HUGE_VALF;
    }
    return peak;
}

double Recording::rms() const {
    double sum = 0;
    for (const float sample : samples) {
        sum += sample * sample;
    }
    return std::sqrt(sum / static_cast<double>(samples.size()));
}

double Recording::mean() const {
    double sum = 0;
    for (const float sample : samples) {
        sum += sample;
    }
    return sum / static_cast<double>(samples.size());
}

float Recording::largest_jump() const {
    float jump = 0;
    for (std::size_t index = Mixer::channels; index < samples.size(); ++index) {
        jump = std::max(jump, std::abs(samples[index] - samples[index - Mixer::channels]));
    }
    return jump;
}

double Recording::frequency() const {
    std::vector<double> rises;
    for (std::size_t frame = 1; frame < samples.size() / Mixer::channels; ++frame) {
        const float before = samples[Mixer::channels * (frame - 1)];
        const float after = samples[Mixer::channels * frame];
        if (before < 0 && after >= 0) {
            rises.push_back(static_cast<double>(frame) - after / (after - before));
        }
    }
    if (rises.size() < 2) {
        return 0;
    }
    return static_cast<double>(rises.size() - 1) * rate / (rises.back() - rises.front());
}

double Recording::amplitude_at(double hertz) const {
    const std::size_t frames = samples.size() / Mixer::channels;
    double in_phase = 0;
    double across = 0;
    for (std::size_t frame = 0; frame < frames; ++frame) {
        const double turn = 2 * std::numbers::pi * static_cast<double>(frame);
        const double window = 1 - std::cos(turn / static_cast<double>(frames));
        const double sample = window * samples[Mixer::channels * frame];
        in_phase += sample * std::cos(turn * hertz / rate);
        across += sample * std::sin(turn * hertz / rate);
    }
    return 2 * std::hypot(in_phase, across) / static_cast<double>(frames);
}

std::string Recording::wav() const {
    constexpr std::size_t frame_bytes = 2 * Mixer::channels;
    const auto frames_a_second = static_cast<std::size_t>(rate);
    std::string bytes = "RIFF";
    append_little_endian(bytes, 36 + 2 * samples.size(), 4);
    bytes += "WAVEfmt ";
    append_little_endian(bytes, 16, 4);
    append_little_endian(bytes, 1, 2);
    append_little_endian(bytes, Mixer::channels, 2);
    append_little_endian(bytes, frames_a_second, 4);
    append_little_endian(bytes, frames_a_second * frame_bytes, 4);
    append_little_endian(bytes, frame_bytes, 2);
    append_little_endian(bytes, 16, 2);
    bytes += "data";
    append_little_endian(bytes, 2 * samples.size(), 4);
    for (const float sample : samples) {
        append_little_endian(bytes, static_cast<std::size_t>(std::lround(sample * 32'767)), 2);
    }
    return bytes;
}

} // namespace chalkade::test
