#pragma once

#include "common/questions/attempt.hpp"
#include "common/questions/card.hpp"
#include "common/questions/indexed_bank.hpp"
#include "common/sim/journal.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace chalkade::replays {

/// Stands in for a pupil's desk. A journal says when a question was asked and marked, and attempts
/// say what was on the card.
class ShownCards {
public:
    ShownCards(const Journal& journal, Slot slot, const std::vector<Attempt>& attempts,
               const IndexedBank& bank);

    /// For each of the slot's `ask` and `mark` entries, in order, once it has been applied.
    void take_entry(const std::optional<QuestionRequest>& request);
    /// In place of `take_entry` for those in `earlier`, when the match starts from a checkpoint.
    void skip(const Journal& earlier, Slot slot, const std::optional<QuestionRequest>& request);
    /// Whether the match wants a question that the journal has yet to ask.
    bool awaits_ask(const std::optional<QuestionRequest>& request) const;
    std::optional<QuestionCard> card(const std::optional<QuestionRequest>& request);

private:
    struct Event {
        bool is_ask = false;
        std::uint64_t revision = 0;
        /// For a mark, as the try left it.
        std::optional<QuestionCard> card;
    };

    QuestionCard unanswered_card(std::uint64_t revision) const;

    const IndexedBank& bank_;
    std::vector<Event> events_;
    std::size_t next_ = 0;
    std::uint32_t asks_ = 0;
    std::uint32_t serial_ = 0;
    std::optional<QuestionCard> current_;
    /// How the card looks if the teacher reveals it with no answer given.
    std::optional<QuestionCard> passed_by_;
};

} // namespace chalkade::replays
