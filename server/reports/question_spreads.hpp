#pragma once

#include "common/core/result.hpp"
#include "common/questions/question.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace chalkade::store {
class Banks;
class Database;
} // namespace chalkade::store

/// How a class answered each question, from first tries and with no names.
namespace chalkade::reports {

/// A question as pupils saw it. A generated one is shown by one of its askings.
struct QuestionExample {
    struct Choice {
        /// True or false has "true" and "false".
        std::string text;
        std::string picture;
        bool correct = false;
    };

    /// None for a task of a game's own.
    std::optional<QuestionKind> kind;
    std::string text;
    std::string picture;
    /// None for a typed answer.
    std::vector<Choice> options;
    /// Several are joined by " | ".
    std::string expected;
    std::string explanation;
    /// The bank's, or empty.
    std::string language;
};

/// One bar of a spread.
struct AnswerShare {
    /// Both are empty for a generated question, whose shares are: right, each misconception, and
    /// then the wrong answers that show none.
    std::string answer;
    std::string picture;
    bool correct = false;
    /// Several are joined by " | ".
    std::string misconception;
    std::size_t count = 0;
};

struct QuestionSpread {
    /// `to_hex(revision)`.
    std::string id;
    std::uint64_t revision = 0;
    /// The game in which it was first asked.
    std::string game;
    std::string category;
    std::string skill;
    bool generated = false;
    bool voided = false;
    QuestionExample example;
    std::size_t asked = 0;
    std::size_t right = 0;
    /// They add up to `asked`. Where one board is chosen they are the options in order, with those
    /// that nobody chose. Otherwise the right ones come first, and then the commonest.
    std::vector<AnswerShare> answers;

    std::size_t missed() const { return asked - right; }
};

struct SpreadScope {
    std::string room;
    std::optional<std::uint32_t> step;
    std::optional<std::uint64_t> revision;
};

/// The most missed first, and void ones last. It blocks, and fails with `no_such_room`, also for
/// another teacher's. A question whose verdict is still sealed is listed like any other.
Result<std::vector<QuestionSpread>> question_spreads(store::Database& database, store::Banks& banks,
                                                     std::int64_t teacher,
                                                     const SpreadScope& scope);

} // namespace chalkade::reports
