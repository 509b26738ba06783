#pragma once

#include "common/core/random.hpp"
#include "common/core/result.hpp"
#include "common/questions/attempt.hpp"
#include "common/questions/card.hpp"
#include "common/questions/history.hpp"
#include "common/questions/indexed_bank.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace chalkade {

/// A typed or pick-many answer is shown after this many wrong tries.
inline constexpr std::uint32_t tries_before_reveal = 3;

/// The question in front of a pupil. Times are on the room's clock, which stops for pauses.
struct Asked {
    std::uint32_t serial = 0;
    IndexedBank::Entry entry;
    /// With generated values filled in.
    Question question;
    std::string values;
    /// For each board, its position in the question's options.
    std::vector<std::uint8_t> order;
    /// The boards that are out of play.
    std::vector<std::uint8_t> wrong_boards;
    std::optional<std::uint8_t> chosen_board;
    CardState state = CardState::open;
    std::uint32_t tries = 0;
    std::string feedback;
    Millis asked_at = 0;
    Millis tried_at = 0;

    bool operator==(const Asked&) const = default;
};

/// What a try will change, once it has been stored.
struct Grade {
    Mark mark;
    /// For the kinds where one board is picked.
    std::optional<std::uint8_t> board;
    std::string feedback;

    bool operator==(const Grade&) const = default;
};

struct GradedTry {
    Grade grade;
    /// Still without its seat, command, game and wall time.
    Attempt attempt;
};

/// One pupil's side of the question service: it chooses, shows and grades their questions.
struct Desk {
    Random random;
    History history;
    std::uint32_t asks = 0;
    /// The game's number for the run that the latest question was in.
    std::uint32_t run = 0;
    std::optional<Asked> asked;

    /// Puts up or takes down a question to suit the game's wish. True if the card changed.
    bool follow(const std::optional<QuestionRequest>& request, const IndexedBank& bank, Millis now);

    std::optional<QuestionCard> card(const Bank& bank, Millis now) const;

    /// Changes nothing, so that the attempt can be stored before anybody learns the verdict.
    Result<GradedTry> grade(const Response& response, Millis now, bool one_try = false) const;
    void accept(const Grade& grade);

    bool operator==(const Desk&) const = default;
};

/// The refusal of a try at a card that has changed or gone.
Error stale_answer();

} // namespace chalkade
