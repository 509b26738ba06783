#pragma once

#include "common/core/result.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade::audio {

enum class Wave : std::uint8_t { pulse, triangle, noise, bell };

/// How a part sounds. docs/scores.md explains each setting. Times are in seconds, pitches in
/// semitones and frequencies in hertz.
struct Voice {
    std::string name;
    Wave wave = Wave::pulse;
    float steps = 2;
    float volume = 0.2F;
    float pan = 0;
    float echo = 0;

    float attack = 0.005F;
    float decay = 0.3F;
    float sustain = 0.6F;
    float release = 0.08F;
    float gate = 0.9F;

    float width = 0.5F;
    float vibrato = 0;
    float lowpass = 4000;
    /// 0 for none.
    float bandpass = 0;
    float resonance = 1;

    float crowd = 1;
    float scatter = 0;
    float spread = 0;
};

struct Note {
    /// In `Score::voices`.
    std::size_t voice = 0;
    /// Seconds. The release comes after `length`.
    double start = 0;
    float length = 0;
    /// MIDI numbers (69 is A4, 440 Hz). The pitch slides from one to the other over `length`.
    float pitch = 69;
    float end_pitch = 69;
    float loudness = 1;
    /// From −1 (left) to 1 (right).
    float pan = 0;
};

enum class ScoreKind : std::uint8_t {
    effect,
    /// An effect that has a tune of its own, so the music gives way to it.
    jingle,
    /// Every part is the same whole number of bars long.
    music,
};

struct Score {
    ScoreKind kind = ScoreKind::effect;
    double beat_seconds = 0.5;
    int beats_per_bar = 4;
    /// 0 for no echo.
    double echo_beats = 0;
    /// The name of another version of this tune, or empty.
    std::string blend;
    /// Up to the end of the longest part, which is where a loop comes round.
    double seconds = 0;
    std::vector<Voice> voices;
    /// In the order in which they start.
    std::vector<Note> notes;
};

/// Fails with `bad_score` or `score_too_new`, and a message that starts "line 7: ".
Result<Score> read_score(std::string_view text);

} // namespace chalkade::audio
