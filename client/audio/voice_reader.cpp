#include "client/audio/voice_reader.hpp"

#include <utility>

namespace chalkade::audio {
namespace {

struct VoiceSetting {
    std::string_view name;
    float Voice::*field;
    Bounds bounds;
};

/// The shortest attack and release are what keeps a note from clicking.
constexpr VoiceSetting voice_settings[] = {
    {"steps", &Voice::steps, {1, 16, true}},
    {"volume", &Voice::volume, {0, 1}},
    {"pan", &Voice::pan, {-1, 1}},
    {"echo", &Voice::echo, {0, 1}},
    {"attack", &Voice::attack, {0.001, 5}},
    {"decay", &Voice::decay, {0.005, 10}},
    {"sustain", &Voice::sustain, {0, 1}},
    {"release", &Voice::release, {0.01, 5}},
    {"gate", &Voice::gate, {0.1, 1}},
    {"width", &Voice::width, {0.05, 0.5}},
    {"vibrato", &Voice::vibrato, {0, 2}},
    {"lowpass", &Voice::lowpass, {50, 16'000}},
    {"bandpass", &Voice::bandpass, {50, 16'000}},
    {"resonance", &Voice::resonance, {0.5, 20}},
    {"crowd", &Voice::crowd, {1, 16, true}},
    {"scatter", &Voice::scatter, {0, 2}},
    {"spread", &Voice::spread, {0, 12}},
};

constexpr std::pair<std::string_view, Wave> waves[] = {{"pulse", Wave::pulse},
                                                       {"triangle", Wave::triangle},
                                                       {"noise", Wave::noise},
                                                       {"bell", Wave::bell}};

Result<Wave> read_wave(std::string_view word) {
    for (const auto& [name, wave] : waves) {
        if (name == word) {
            return wave;
        }
    }
    return bad_score(in_quotes(word) + " is no wave. Use pulse, triangle, noise or bell.");
}

Result<void> apply_setting(std::string_view word, Voice& voice) {
    const std::vector<std::string_view> halves = split(word, "=");
    for (const VoiceSetting& setting : voice_settings) {
        if (halves.size() != 2 || halves[0] != setting.name) {
            continue;
        }
        const Result<double> number = read_number(halves[1], setting.name, setting.bounds);
        if (!number) {
            return number.error();
        }
        voice.*setting.field = static_cast<float>(*number);
        return {};
    }
    return bad_score(in_quotes(word) + " is no setting of a voice. One looks like volume=0.2.");
}

} // namespace

Result<Voice> read_voice(Words words) {
    if (words.size() < 2) {
        return bad_score("A voice needs a name and a wave, as in \"voice melody pulse\".");
    }
    const Result<Wave> wave = read_wave(words[1]);
    if (!wave) {
        return wave.error();
    }
    Voice voice{.name = std::string(words[0]), .wave = *wave};
    for (const std::string_view word : words.subspan(2)) {
        if (const auto applied = apply_setting(word, voice); !applied) {
            return applied.error();
        }
    }
    return voice;
}

} // namespace chalkade::audio
