#pragma once

#include "common/core/time.hpp"
#include "common/questions/question.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace chalkade {

/// The numbers are sent: append only.
enum class BoardState : std::uint8_t { open, wrong, right };

struct Board {
    std::string text;
    std::string picture;
    BoardState state = BoardState::open;

    bool operator==(const Board&) const = default;
};

/// The numbers are stored and sent: append only.
enum class CardState : std::uint8_t {
    open,
    solved,
    /// Three tries went wrong, and the answer is shown.
    revealed,
};

/// A question as one pupil may see it now. It holds no unrevealed answer.
struct QuestionCard {
    /// Counts this pupil's questions, so a new number means a new question.
    std::uint32_t ask = 0;
    QuestionKind kind = QuestionKind::single;
    std::string text;
    std::string picture;
    /// In this pupil's order; none for typed kinds. True or false has "true" and "false", which
    /// the client translates. In pick-many, boards are marked only once the card is settled.
    std::vector<Board> boards;
    std::string category;
    std::string language;
    bool read_aloud = true;

    CardState state = CardState::open;
    std::uint32_t tries = 0;
    /// A hint after a wrong try, the explanation once settled. It can be empty.
    std::string feedback;
    /// A typed question's answer, once settled.
    std::string answer;
    /// How long the question had been open when this was sent.
    Millis open_ms = 0;
    /// The pupil's try has been stored, and its verdict waits for the teacher. The card still looks
    /// open, but takes no other try.
    bool sealed = false;

    bool operator==(const QuestionCard&) const = default;
};

/// One try at a card.
struct Response {
    /// Positions in `QuestionCard::boards`.
    std::vector<std::uint8_t> boards;
    std::string typed;

    bool operator==(const Response&) const = default;
};

} // namespace chalkade
