#pragma once

#include "common/core/random.hpp"
#include "common/core/result.hpp"
#include "common/questions/attempt.hpp"
#include "common/questions/card.hpp"
#include "common/questions/history.hpp"
#include "common/questions/indexed_bank.hpp"

#include <cstdint>
#include <optional>
#include <set>
#include <span>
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
    /// The card keeps the verdict from the pupil.
    bool sealed = false;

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

/// A question that the host has chosen for a pupil.
struct Listed {
    /// The position in the bank.
    std::uint32_t index = 0;
    /// Where the right board was when the pupil missed it, and must not be again.
    std::optional<std::uint8_t> stale_board;
    /// Set when a class is to get the same numbers.
    std::optional<std::uint64_t> numbers_seed;
};

/// What the host adds to a game's wish.
struct Guidance {
    /// For a wish that names a place in a list.
    std::span<const Listed> list;
    /// The revisions that aren't asked while a shelf has others.
    const std::set<std::uint64_t>* voided = nullptr;
};

/// With its numbers drawn and its boards shuffled.
Asked pose(const Listed& listed, const IndexedBank& bank, Random& random);
/// The board that is right, for the kinds where one is picked.
std::optional<std::uint8_t> right_board(const Asked& asked);

/// One pupil's side of the question service: it chooses, shows and grades their questions.
struct Desk {
    Random random;
    History history;
    std::uint32_t asks = 0;
    /// The game's number for the run that the latest question was in.
    std::uint32_t run = 0;
    std::optional<Asked> asked;

    /// Puts up or takes down a question to suit the game's wish. True if the card changed.
    bool follow(const std::optional<QuestionRequest>& request, const IndexedBank& bank, Millis now,
                const Guidance& guidance = {});

    std::optional<QuestionCard> card(const Bank& bank, Millis now) const;

    /// Changes nothing, so that the attempt can be stored before anybody learns the verdict.
    Result<GradedTry> grade(const Response& response, Millis now, bool one_try = false) const;
    /// A `practice` try says nothing of what the pupil knows, and stays out of their history.
    void accept(const Grade& grade, bool practice = false);

    bool operator==(const Desk&) const = default;
};

/// The refusal of a try at a card that has changed or gone.
Error stale_answer();

} // namespace chalkade
