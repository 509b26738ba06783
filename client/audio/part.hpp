#pragma once

#include "client/audio/score.hpp"
#include "client/audio/words.hpp"

#include <cstddef>
#include <vector>

namespace chalkade::audio {

/// What one voice plays, as a row of equal steps.
class Part {
public:
    explicit Part(std::size_t steps_per_bar) : steps_per_bar_(steps_per_bar) {}

    /// Adds a line's words: notes, `-` (hold), `.` (rest), `|` (bar line) and `%` (the bar again).
    Result<void> append(Words words);

    std::size_t steps() const { return steps_.size(); }
    bool ends_on_a_bar_line() const { return steps_.size() % steps_per_bar_ == 0; }

    /// At full length, with no voice or pan yet.
    std::vector<Note> notes(double step_seconds) const;

private:
    struct Step {
        /// With only their pitches and loudness set.
        std::vector<Note> struck;
        bool held = false;
    };

    Result<void> append_word(std::string_view word);
    Result<void> append_chord(std::string_view word);
    Result<void> check_bar_line();
    Result<void> repeat_bar();

    std::size_t steps_per_bar_;
    std::vector<Step> steps_;
    std::size_t last_bar_line_ = 0;
};

} // namespace chalkade::audio
