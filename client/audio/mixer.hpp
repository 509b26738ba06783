#pragma once

#include "common/core/result.hpp"

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace chalkade {

/// Plays scores by name ("doors/right"): any effects over one looping tune. It opens no device or
/// file and starts no thread; the platform pulls samples from it.
///
/// Every member is safe from any thread, at the same time as `fill`. Sound is synthesised as it
/// plays, so `load` only parses, and a platform may do everything on its main thread.
class Mixer {
public:
    static constexpr std::size_t channels = 2;

    /// `sample_rate` is the device's, in frames a second.
    explicit Mixer(int sample_rate);
    ~Mixer();
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    /// Adds a score, or replaces it for later plays. An error names the score and the line.
    Result<void> load(std::string_view name, std::string_view score_text);
    bool has(std::string_view name) const;

    /// Plays a score once. Does nothing if it isn't loaded, as a late effect would only confuse.
    void play(std::string_view name);
    /// Fades the present tune out and loops this one, as soon as it is loaded. Asking for the tune
    /// that is playing changes nothing, and an empty name asks for silence. Two scores that
    /// blend cross-fade instead, and the place in the tune is kept.
    void play_music(std::string_view name);
    /// The name last given to `play_music`.
    std::string music() const;

    /// From 0 (silent) to 1, as a slider gives it: the mixer applies the loudness curve. Both
    /// start at 1.
    void set_music_volume(float volume);
    void set_effects_volume(float volume);

    /// Overwrites `samples` with the next frames, left then right, each within ±1. Any length will
    /// do. It neither allocates nor frees.
    void fill(std::span<float> samples);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace chalkade
