#pragma once

#include "client/audio/echo.hpp"
#include "client/audio/score.hpp"
#include "client/audio/tone.hpp"
#include "common/core/random.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace chalkade::audio {

enum class Repeat : std::uint8_t { once, forever };

/// One playing of a score. Only its construction allocates.
class Performance {
public:
    /// A note beyond this many at once is left out.
    static constexpr std::size_t most_tones = 96;

    /// `seed` varies its noise, so that no two footsteps are quite the same.
    Performance(std::shared_ptr<const Score> score, Repeat repeat, int sample_rate,
                std::uint64_t seed);

    /// Adds the next block to `mix`, gliding to `gain` from the last block's.
    void add_to(StereoBlock& mix, float gain);
    /// Ends it over `seconds`, or at once if it hasn't begun.
    void fade_out(float seconds);
    /// Brings it up to its full level over `seconds`, also from part of the way out.
    void fade_in(float seconds);
    /// Instead of beginning at the start, takes up the place that `other` has reached, in silence
    /// until `fade_in`. Notes that were struck before that place are left out.
    void join(const Performance& other);

    const Score& score() const { return *score_; }
    bool begun() const { return begun_; }
    /// Every note has been let go, though it may still ring.
    bool past_last_beat() const { return seconds_ >= score_->seconds; }
    bool finished() const;

private:
    void start_due_notes();

    std::shared_ptr<const Score> score_;
    Repeat repeat_;
    float sample_rate_;
    Random random_;
    std::vector<Tone> tones_;
    Echo echo_;

    bool begun_ = false;
    /// Since the start of this time round.
    double seconds_ = 0;
    std::size_t next_note_ = 0;
    std::size_t frames_without_tones_ = 0;
    float gain_ = 0;
    float fade_ = 1;
    /// Negative while it fades in.
    float fade_step_ = 0;
};

} // namespace chalkade::audio
