#pragma once

#include "common/core/time.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// All that a game knows about questions: what there is to ask, a request, and how it went.
namespace chalkade {

struct BankOutline {
    struct Shelf {
        /// 0 in a bank that isn't graded.
        std::uint8_t grade = 0;
        /// A position in `categories`.
        std::uint16_t category = 0;
        std::uint32_t questions = 0;

        bool operator==(const Shelf&) const = default;
    };

    bool graded = false;
    /// In order of first appearance.
    std::vector<std::string> categories;
    /// Only those that hold a question.
    std::vector<Shelf> shelves;

    bool operator==(const BankOutline&) const = default;
};

/// One of at least one shelf, by a random number, so that each question is as likely as any other.
const BankOutline::Shelf& shelf_drawn(const std::vector<BankOutline::Shelf>& shelves,
                                      std::uint32_t draw);

/// A game's wish for one player's question. The card stays up for as long as the wish stands.
struct QuestionRequest {
    /// A new number asks for a new question.
    std::uint32_t serial = 0;
    /// From 1. No question comes twice in a run while there are others.
    std::uint32_t run = 0;
    std::uint8_t grade = 0;
    std::uint16_t category = 0;
    /// False keeps the card on show but takes no more tries.
    bool open = true;
    /// A wrong first try ends the question, and shows its answer and explanation.
    bool one_try = false;
    /// The category was only drawn by lot, so a skill that is due may come from another.
    bool any_category = false;
    /// Asks for this place in the list that the host drew for the player, and not from a shelf.
    std::optional<std::uint32_t> listed;
    /// The pupil learns no verdict for as long as this is set.
    bool sealed = false;
};

/// The verdict on one try, with nothing that the pupil typed.
struct Mark {
    bool correct = false;
    /// The question is over: solved, or its answer revealed.
    bool settled = false;
    /// From 1.
    std::uint32_t try_number = 0;
    /// Since the question appeared, without pauses.
    Millis ms = 0;

    bool operator==(const Mark&) const = default;
};

} // namespace chalkade
