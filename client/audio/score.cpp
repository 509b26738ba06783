#include "client/audio/score.hpp"

#include "client/audio/part.hpp"
#include "client/audio/voice_reader.hpp"
#include "common/core/random.hpp"

#include <algorithm>
#include <cmath>

namespace chalkade::audio {
namespace {

constexpr int format_version = 1;
constexpr std::size_t most_voices = 16;

/// From −1 to 1.
float either_way(Random& random) {
    return static_cast<float>(random.between(-1000, 1000)) / 1000;
}

/// As one of a crowd plays it: a little late, out of tune and to one side.
Note strayed(Note note, const Voice& voice, Random& random) {
    const float detune = voice.spread * either_way(random);
    note.pitch += detune;
    note.end_pitch += detune;
    note.start += voice.scatter * (1 + either_way(random)) / 2;
    if (voice.crowd > 1) {
        note.loudness *= 0.75F + 0.25F * either_way(random);
        note.pan = std::clamp(note.pan + 0.7F * either_way(random), -1.0F, 1.0F);
    }
    return note;
}

class ScoreReader {
public:
    Result<void> read_line(Words words);
    Result<Score> finish();

private:
    Result<void> read_version(Words words);
    Result<void> read_setting(std::string_view name, std::string_view value);
    Result<void> read_kind(std::string_view word);
    Result<void> add_voice(Words words);
    Result<void> extend_part(std::string_view name, Words words);
    Result<void> check_music() const;
    double beats_in(std::size_t part) const;

    bool versioned_ = false;
    Score score_;
    /// One for each voice.
    std::vector<Part> parts_;
};

Result<void> ScoreReader::read_line(Words words) {
    if (!versioned_) {
        return read_version(words);
    }
    const std::string_view first = words.front();
    if (first == "voice") {
        return add_voice(words.subspan(1));
    }
    if (first.back() == ':') {
        return extend_part(first.substr(0, first.size() - 1), words.subspan(1));
    }
    if (first != "kind" && first != "tempo" && first != "beats" && first != "echo" &&
        first != "blend") {
        return bad_score("A line starts with kind, tempo, beats, echo, blend, voice, or a voice's "
                         "name and a colon, not " +
                         in_quotes(first) + ".");
    }
    if (words.size() != 2 || !parts_.empty()) {
        return bad_score(in_quotes(first) + " takes one value, and comes before the voices.");
    }
    if (first == "blend") {
        score_.blend = words[1];
        return {};
    }
    return first == "kind" ? read_kind(words[1]) : read_setting(first, words[1]);
}

Result<void> ScoreReader::read_version(Words words) {
    const Result<double> version =
        read_number(words.size() == 2 ? words[1] : "", "score", {1, 1'000'000, true});
    if (words.front() != "score" || !version) {
        return bad_score("A score starts with its version: \"score 1\".");
    }
    if (*version > format_version) {
        return Error{"score_too_new", "The score comes from a newer Chalkade. Update to play it."};
    }
    versioned_ = true;
    return {};
}

Result<void> ScoreReader::read_setting(std::string_view name, std::string_view value) {
    const Bounds bounds = name == "tempo"
                              ? Bounds{30, 600}
                              : (name == "beats" ? Bounds{1, 16, true} : Bounds{0.1, 2});
    const Result<double> number = read_number(value, name, bounds);
    if (!number) {
        return number.error();
    }
    if (name == "tempo") {
        score_.beat_seconds = 60 / *number;
    } else if (name == "beats") {
        score_.beats_per_bar = static_cast<int>(*number);
    } else {
        score_.echo_beats = *number;
    }
    return {};
}

Result<void> ScoreReader::read_kind(std::string_view word) {
    if (word == "effect") {
        score_.kind = ScoreKind::effect;
    } else if (word == "jingle") {
        score_.kind = ScoreKind::jingle;
    } else if (word == "music") {
        score_.kind = ScoreKind::music;
    } else {
        return bad_score(in_quotes(word) + " is no kind of score. Use effect, jingle or music.");
    }
    return {};
}

Result<void> ScoreReader::add_voice(Words words) {
    Result<Voice> voice = read_voice(words);
    if (!voice) {
        return voice.error();
    }
    for (const Voice& other : score_.voices) {
        if (other.name == voice->name) {
            return bad_score("There is already a voice called " + in_quotes(other.name) + ".");
        }
    }
    if (parts_.size() == most_voices) {
        return bad_score("A score has at most " + std::to_string(most_voices) + " voices.");
    }
    parts_.emplace_back(static_cast<std::size_t>(voice->steps) *
                        static_cast<std::size_t>(score_.beats_per_bar));
    score_.voices.push_back(std::move(*voice));
    return {};
}

Result<void> ScoreReader::extend_part(std::string_view name, Words words) {
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        if (score_.voices[index].name == name) {
            return parts_[index].append(words);
        }
    }
    return bad_score("No voice called " + in_quotes(name) + " comes before this line.");
}

double ScoreReader::beats_in(std::size_t part) const {
    return static_cast<double>(parts_[part].steps()) / score_.voices[part].steps;
}

Result<void> ScoreReader::check_music() const {
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        const std::string name = in_quotes(score_.voices[index].name);
        if (!parts_[index].ends_on_a_bar_line()) {
            return bad_score("Music loops, but the part " + name + " ends inside a bar.");
        }
        if (beats_in(index) != beats_in(0)) {
            return bad_score("Music loops, but the parts " + in_quotes(score_.voices[0].name) +
                             " and " + name + " differ in length.");
        }
    }
    return {};
}

Result<Score> ScoreReader::finish() {
    if (score_.kind == ScoreKind::music) {
        if (const auto checked = check_music(); !checked) {
            return checked.error();
        }
    } else if (!score_.blend.empty()) {
        return bad_score("Only music can blend. Add the line \"kind music\".");
    }
    Random random;
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        const Voice& voice = score_.voices[index];
        score_.seconds = std::max(score_.seconds, beats_in(index) * score_.beat_seconds);
        const double step_seconds = score_.beat_seconds / voice.steps;
        for (Note note : parts_[index].notes(step_seconds)) {
            note.voice = index;
            note.pan = voice.pan;
            note.length -= static_cast<float>(step_seconds) * (1 - voice.gate);
            for (int player = 0; player < static_cast<int>(voice.crowd); ++player) {
                score_.notes.push_back(strayed(note, voice, random));
            }
        }
    }
    if (score_.notes.empty()) {
        return bad_score("The score has no notes.");
    }
    if (score_.kind == ScoreKind::music) {
        // A note that scatters past the end belongs to the start of the next time round.
        for (Note& note : score_.notes) {
            note.start = std::fmod(note.start, score_.seconds);
        }
    }
    std::stable_sort(score_.notes.begin(), score_.notes.end(),
                     [](const Note& a, const Note& b) { return a.start < b.start; });
    return std::move(score_);
}

Error at_line(std::size_t line, const Error& error) {
    return {error.code, "line " + std::to_string(line) + ": " + error.message};
}

} // namespace

Result<Score> read_score(std::string_view text) {
    ScoreReader reader;
    const std::vector<std::string_view> lines = split(text, "\n");
    std::size_t last_line = 1;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::vector<std::string_view> words = words_of(lines[index]);
        if (words.empty()) {
            continue;
        }
        last_line = index + 1;
        if (const auto read = reader.read_line(words); !read) {
            return at_line(last_line, read.error());
        }
    }
    Result<Score> score = reader.finish();
    if (!score) {
        return at_line(last_line, score.error());
    }
    return score;
}

} // namespace chalkade::audio
