#pragma once

#include "client/audio/score.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace chalkade::audio {

/// Sound is made a block at a time, about a millisecond. Pitches change between blocks, and levels
/// ramp across them.
inline constexpr std::size_t block_frames = 64;
using Block = std::array<float, block_frames>;

struct StereoBlock {
    Block left{};
    Block right{};
};

/// One note as it sounds: a wave, through a filter, under an envelope.
class Tone {
public:
    /// `voice` and `note` must outlive it. `seed` makes its noise its own.
    Tone(const Voice& voice, const Note& note, float sample_rate, std::uint32_t seed);

    /// Adds the next block to `dry`, and the voice's share of it to `to_echo`.
    void add_to(StereoBlock& dry, Block& to_echo);
    bool finished() const { return age_ >= note_->length + voice_->release; }

private:
    float envelope() const;
    float frequency() const;
    void pulse(Block& block, float step);
    void triangle(Block& block, float step);
    void bell(Block& block, float step);
    void noise(Block& block, float hertz);
    void filter(Block& block, float hertz);

    const Voice* voice_;
    const Note* note_;
    float sample_rate_;
    float left_;
    float right_;
    /// Seconds, at the end of the last block.
    float age_ = 0;
    float level_ = 0;
    /// In cycles. Only a bell has more than one.
    std::array<float, 4> phases_{};
    std::uint32_t noise_;
    std::array<float, 2> filter_state_{};
};

} // namespace chalkade::audio
