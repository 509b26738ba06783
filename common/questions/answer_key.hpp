#pragma once

#include "common/core/random.hpp"
#include "common/questions/card.hpp"
#include "common/questions/question.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace chalkade {

/// How a bot answers cards: from questions that it was given, recognised by what the card shows.
class AnswerKey {
public:
    void add(const Question& question);

    /// Where the key has several questions that look the same, each try takes the next.
    std::optional<Response> look_up(const QuestionCard& card) const;

private:
    std::map<std::string, std::vector<Question>> by_text_;
};

/// A well-formed try at an open card, made with no knowledge.
Response guess(const QuestionCard& card, Random& random);

} // namespace chalkade
