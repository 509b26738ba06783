#pragma once

#include "common/core/rational.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade {

/// The numbers are stored and sent: append only.
enum class QuestionKind : std::uint8_t { single, multiple, true_false, text, number };

/// As the import report spells it.
std::string_view kind_name(QuestionKind kind);

inline bool is_typed(QuestionKind kind) {
    return kind == QuestionKind::text || kind == QuestionKind::number;
}

/// A board to choose, or a typed text that the author foresaw.
struct Option {
    std::string text;
    bool correct = false;
    /// Shown to the pupil who gives this answer.
    std::string feedback;
    /// One item of the picture notation (see `Question::picture`), or empty.
    std::string picture;
    /// The slip that leads to this wrong answer, in snake_case, or empty.
    std::string misconception;

    bool operator==(const Option&) const = default;
};

/// A range of typed numbers that the author foresaw.
struct NumberKey {
    Rational value;
    Rational tolerance;
    bool correct = true;
    std::string feedback;

    bool operator==(const NumberKey&) const = default;
};

/// Holds its answer, so it never leaves the server. All text is plain and NFC.
struct Question {
    QuestionKind kind = QuestionKind::single;
    std::string text;
    /// - `single`: the boards; any one that is correct is accepted.
    /// - `multiple`: the boards; exactly the correct ones must be picked.
    /// - `true_false`: "true" and "false", in that order.
    /// - `text`: the accepted texts, and wrong ones that have their own feedback.
    std::vector<Option> options;
    /// For `number` only.
    std::vector<NumberKey> numbers;

    /// Space-separated items, drawn in a row: an icon's name (`dog-face`), a repeated icon
    /// (`red-apple*7`), or a figure (`clock:H:M`, `shape:NAME`, `fraction:SHADED:PARTS`,
    /// `rectangle:WIDTH:HEIGHT`).
    std::string picture;
    /// The subject. Empty is a category like any other.
    std::string category;
    std::string skill;
    /// 0 when the question belongs to no grade.
    std::uint8_t grade = 0;
    /// Shown after a wrong try; doesn't give the answer away.
    std::string hint;
    std::string explanation;
    bool read_aloud = true;
    /// When set, the texts are templates that this generator fills in anew for each asking.
    std::string generator;

    bool operator==(const Question&) const = default;
};

/// As a report shows it: its text, or for a board that is only a picture, `[red-apple*3]`.
std::string name_of(const Option& option);

/// Names this exact content: any edit gives another revision.
std::uint64_t revision_of(const Question& question);

/// The right answers as the import report lists them: option texts, accepted texts, "true" or
/// "false", or numbers in their shortest form.
std::vector<std::string> correct_answers(const Question& question);

} // namespace chalkade
