#include "client/audio/tone.hpp"

#include <algorithm>
#include <cmath>

namespace chalkade::audio {
namespace {

constexpr float pi = 3.14159265F;
/// Of the sample rate: just under the highest frequency that it can carry.
constexpr float highest_share = 0.45F;
constexpr float vibrato_hertz = 5.5F;
/// Short notes stay steady, as a singer's do.
constexpr float vibrato_onset_seconds = 0.3F;

struct Partial {
    float ratio;
    float level;
    /// A second, on top of the envelope: the shine goes first, and leaves a round tone.
    float fading;
};

constexpr std::array<Partial, 4> bell_partials{
    {{1, 0.75F, 0}, {2, 0.22F, 3}, {4, 0.12F, 10}, {6.27F, 0.05F, 30}}};

float advance(float& phase, float step) {
    const float before = phase;
    phase += step;
    phase -= phase >= 1 ? 1.0F : 0.0F;
    return before;
}

/// Within 0.1% of a sine, which is plenty, and far cheaper. `phase` is from 0 to 1.
float sine(float phase) {
    const float x = 1 - 2 * phase;
    const float parabola = 4 * x * (1 - std::abs(x));
    return parabola * (0.775F + 0.225F * std::abs(parabola));
}

/// Rounds a jump at phase 0 over the two samples beside it (polyBLEP), or it would alias.
float edge_correction(float phase, float step) {
    if (phase < step) {
        const float x = 1 - phase / step;
        return -x * x;
    }
    if (phase > 1 - step) {
        const float x = 1 - (1 - phase) / step;
        return x * x;
    }
    return 0;
}

/// Stops short of the denormal numbers, which are slow.
float decayed(float time_constants) {
    return std::exp(-std::min(time_constants, 25.0F));
}

} // namespace

Tone::Tone(const Voice& voice, const Note& note, float sample_rate, std::uint32_t seed)
    : voice_(&voice), note_(&note), sample_rate_(sample_rate), left_(std::sqrt(1 - note.pan)),
      right_(std::sqrt(1 + note.pan)), noise_(seed | 1U) {}

float Tone::envelope() const {
    const Voice& voice = *voice_;
    const float held =
        age_ < voice.attack
            ? age_ / voice.attack
            : voice.sustain + (1 - voice.sustain) * decayed((age_ - voice.attack) / voice.decay);
    const float left = 1 - std::clamp((age_ - note_->length) / voice.release, 0.0F, 1.0F);
    return finished() ? 0 : voice.volume * note_->loudness * held * left * left;
}

float Tone::frequency() const {
    const float slid = std::min(1.0F, age_ / note_->length);
    const float depth = voice_->vibrato * std::min(1.0F, age_ / vibrato_onset_seconds);
    const float pitch = note_->pitch + (note_->end_pitch - note_->pitch) * slid +
                        depth * std::sin(2 * pi * vibrato_hertz * age_);
    return std::min(440 * std::exp2((pitch - 69) / 12), highest_share * sample_rate_);
}

void Tone::pulse(Block& block, float step) {
    const float width = voice_->width;
    const float mean = 2 * width - 1;
    for (float& sample : block) {
        const float phase = advance(phases_[0], step);
        const float since_fall = phase < width ? phase + 1 - width : phase - width;
        sample = 0.6F * ((phase < width ? 1.0F : -1.0F) - mean + edge_correction(phase, step) -
                         edge_correction(since_fall, step));
    }
}

void Tone::triangle(Block& block, float step) {
    for (float& sample : block) {
        const float phase = advance(phases_[0], step);
        sample = phase < 0.75F ? 1 - std::abs(4 * phase - 1) : 4 * phase - 4;
    }
}

void Tone::bell(Block& block, float step) {
    for (std::size_t index = 0; index < bell_partials.size(); ++index) {
        const Partial& partial = bell_partials[index];
        if (step * partial.ratio > highest_share) {
            break;
        }
        const float level = partial.level * decayed(partial.fading * age_);
        for (float& sample : block) {
            sample += level * sine(advance(phases_[index], step * partial.ratio));
        }
    }
}

/// Raised by what the filter will take, so that it is as loud at any pitch and sample rate.
void Tone::noise(Block& block, float hertz) {
    const float level =
        0.35F * std::sqrt(sample_rate_ * voice_->resonance / hertz) / 2'147'483'648.0F;
    for (float& sample : block) {
        noise_ ^= noise_ << 13U;
        noise_ ^= noise_ >> 17U;
        noise_ ^= noise_ << 5U;
        sample = level * static_cast<float>(static_cast<std::int32_t>(noise_));
    }
}

/// A two-pole state-variable filter, in the trapezoidal form that stays stable as it sweeps.
void Tone::filter(Block& block, float hertz) {
    const bool is_noise = voice_->wave == Wave::noise;
    const bool is_band = is_noise || voice_->bandpass > 0;
    const float corner = is_noise ? hertz : (is_band ? voice_->bandpass : voice_->lowpass);
    const float gain = std::tan(pi * std::min(corner / sample_rate_, highest_share));
    const float damping = is_band ? 1 / voice_->resonance : 1.414F;
    const float scale = 1 / (1 + gain * (gain + damping));
    auto [first, second] = filter_state_;
    for (float& sample : block) {
        const float band = scale * (first + gain * (sample - second));
        const float low = second + gain * band;
        first = 2 * band - first;
        second = 2 * low - second;
        sample = is_band ? band * damping : low;
    }
    filter_state_ = {first, second};
}

void Tone::add_to(StereoBlock& dry, Block& to_echo) {
    const float hertz = frequency();
    const float step = hertz / sample_rate_;
    Block block{};
    switch (voice_->wave) {
    case Wave::pulse:
        pulse(block, step);
        break;
    case Wave::triangle:
        triangle(block, step);
        break;
    case Wave::bell:
        bell(block, step);
        break;
    case Wave::noise:
        noise(block, hertz);
        break;
    }
    filter(block, hertz);

    age_ += block_frames / sample_rate_;
    const float from = level_;
    level_ = envelope();
    const float ramp = (level_ - from) / block_frames;
    for (std::size_t frame = 0; frame < block_frames; ++frame) {
        const float sample = block[frame] * (from + ramp * static_cast<float>(frame + 1));
        dry.left[frame] += sample * left_;
        dry.right[frame] += sample * right_;
        to_echo[frame] += sample * voice_->echo;
    }
}

} // namespace chalkade::audio
