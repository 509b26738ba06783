#include "client/audio/part.hpp"

#include <optional>

namespace chalkade::audio {
namespace {

constexpr std::size_t most_steps = 8192;
constexpr std::size_t most_notes_in_a_chord = 8;
constexpr float accented = 1.4F;
constexpr float softened = 0.55F;

/// `C4`, `F#5` or `Bb2`.
std::optional<float> read_pitch(std::string_view name) {
    constexpr std::string_view letters = "C D EF G A B";
    if (name.size() < 2 || name.size() > 3 || name.back() < '0' || name.back() > '9') {
        return std::nullopt;
    }
    const auto semitone = letters.find(name.front());
    const bool altered = name.size() == 3;
    if (semitone == std::string_view::npos || (altered && name[1] != '#' && name[1] != 'b')) {
        return std::nullopt;
    }
    const int alteration = altered ? (name[1] == '#' ? 1 : -1) : 0;
    return static_cast<float>(12 * (name.back() - '0' + 1) + static_cast<int>(semitone) +
                              alteration);
}

} // namespace

Result<void> Part::append(Words words) {
    for (const std::string_view word : words) {
        if (const auto appended = append_word(word); !appended) {
            return appended;
        }
        if (steps_.size() > most_steps) {
            return bad_score("A part has at most " + std::to_string(most_steps) + " steps.");
        }
    }
    return {};
}

Result<void> Part::append_word(std::string_view word) {
    if (word == "|") {
        return check_bar_line();
    }
    if (word == "%") {
        return repeat_bar();
    }
    if (word == ".") {
        steps_.emplace_back();
        return {};
    }
    if (word != "-") {
        return append_chord(word);
    }
    if (steps_.empty() || (!steps_.back().held && steps_.back().struck.empty())) {
        return bad_score("A \"-\" holds a note, but no note comes before it.");
    }
    steps_.push_back({.held = true});
    return {};
}

Result<void> Part::append_chord(std::string_view word) {
    std::string_view chord = word;
    float loudness = 1;
    if (chord.back() == '!' || chord.back() == '?') {
        loudness = chord.back() == '!' ? accented : softened;
        chord.remove_suffix(1);
    }
    Step step;
    for (const std::string_view note : split(chord, "+")) {
        const std::vector<std::string_view> ends = split(note, ">");
        const std::optional<float> from = read_pitch(ends.front());
        const std::optional<float> to = read_pitch(ends.back());
        if (!from || !to || ends.size() > 2) {
            return bad_score(in_quotes(word) + " is no note. Notes look like C4, F#5 or Bb2.");
        }
        step.struck.push_back({.pitch = *from, .end_pitch = *to, .loudness = loudness});
    }
    if (step.struck.size() > most_notes_in_a_chord) {
        return bad_score("A chord has at most " + std::to_string(most_notes_in_a_chord) +
                         " notes.");
    }
    steps_.push_back(std::move(step));
    return {};
}

Result<void> Part::check_bar_line() {
    if (!ends_on_a_bar_line()) {
        return bad_score("Bar " + std::to_string(last_bar_line_ / steps_per_bar_ + 1) + " has " +
                         std::to_string(steps_.size() - last_bar_line_) + " steps, but needs " +
                         std::to_string(steps_per_bar_) + ".");
    }
    last_bar_line_ = steps_.size();
    return {};
}

Result<void> Part::repeat_bar() {
    if (steps_.empty() || !ends_on_a_bar_line()) {
        return bad_score("A \"%\" repeats a bar, so it must follow a whole one.");
    }
    const std::vector<Step> bar(steps_.end() - static_cast<std::ptrdiff_t>(steps_per_bar_),
                                steps_.end());
    steps_.insert(steps_.end(), bar.begin(), bar.end());
    return {};
}

std::vector<Note> Part::notes(double step_seconds) const {
    std::vector<Note> notes;
    for (std::size_t first = 0; first < steps_.size(); ++first) {
        for (Note note : steps_[first].struck) {
            std::size_t end = first + 1;
            while (end < steps_.size() && steps_[end].held) {
                ++end;
            }
            note.start = static_cast<double>(first) * step_seconds;
            note.length = static_cast<float>(static_cast<double>(end - first) * step_seconds);
            notes.push_back(note);
        }
    }
    return notes;
}

} // namespace chalkade::audio
