#include "server/replays/shown_cards.hpp"

#include "common/wire/messages.hpp"

#include <algorithm>
#include <variant>

namespace chalkade::replays {
namespace {

using Kind = JournalEntry::Kind;

std::optional<QuestionCard> card_in(const Attempt& attempt) {
    const std::optional<message::FromServer> stored = message::decode_from_server(attempt.card);
    const auto* update = stored ? std::get_if<message::Update>(&*stored) : nullptr;
    return update != nullptr ? update->card : std::nullopt;
}

QuestionCard untried(QuestionCard card) {
    for (Board& board : card.boards) {
        board.state = BoardState::open;
    }
    card.state = CardState::open;
    card.tries = 0;
    card.feedback.clear();
    card.answer.clear();
    card.open_ms = 0;
    return card;
}

QuestionCard sealed(const QuestionCard& tried) {
    QuestionCard card = untried(tried);
    card.tries = tried.tries;
    card.open_ms = tried.open_ms;
    card.sealed = true;
    return card;
}

} // namespace

ShownCards::ShownCards(const Journal& journal, Slot slot, const std::vector<Attempt>& attempts,
                       const IndexedBank& bank)
    : bank_(bank) {
    auto unused = attempts.begin();
    std::uint64_t revision = 0;
    for (const JournalEntry& entry : journal) {
        if (entry.slot == slot && entry.kind == Kind::ask) {
            revision = entry.revision;
            events_.push_back({true, revision});
        } else if (entry.slot == slot && entry.kind == Kind::mark) {
            // An attempt has no mark if its game dropped the question while it was being stored.
            const auto found = std::find_if(unused, attempts.end(), [&](const Attempt& attempt) {
                return attempt.revision == revision && attempt.correct == entry.mark.correct &&
                       attempt.try_number == entry.mark.try_number;
            });
            const bool kept = found != attempts.end();
            events_.push_back({false, revision, kept ? card_in(*found) : std::nullopt});
            unused = kept ? found + 1 : unused;
        }
    }
}

void ShownCards::take_entry(const std::optional<QuestionRequest>& request) {
    const Event& event = events_.at(next_++);
    if (!event.is_ask) {
        current_ = event.card ? event.card : current_;
        return;
    }
    // The host asks the same question again whenever its seal changes.
    if (!request || (current_ && request->serial == serial_ &&
                     (!request->open || current_->state == CardState::open))) {
        return;
    }
    ++asks_;
    serial_ = request->serial;
    const bool answered = next_ < events_.size() && events_[next_].card;
    passed_by_ = answered ? events_[next_].card.value() : unanswered_card(event.revision);
    current_ = untried(*passed_by_);
}

void ShownCards::skip(const Journal& earlier, Slot slot,
                      const std::optional<QuestionRequest>& request) {
    std::size_t skipped = 0;
    for (const JournalEntry& entry : earlier) {
        if (entry.slot == slot && entry.kind == Kind::ask) {
            next_ = skipped++;
            ++asks_;
        } else if (entry.slot == slot && entry.kind == Kind::mark) {
            ++skipped;
        }
    }
    // The latest question can still be on the pupil's screen.
    while (next_ < skipped) {
        take_entry(request);
    }
}

/// With no attempt, the order of its boards is lost, and so are a generated question's numbers.
/// The card of such a question is left without text.
QuestionCard ShownCards::unanswered_card(std::uint64_t revision) const {
    QuestionCard card{.language = bank_.bank().language, .state = CardState::revealed};
    const auto& entries = bank_.entries();
    const auto entry = std::ranges::find(entries, revision, &IndexedBank::Entry::revision);
    if (entry == entries.end() || entry->generated) {
        return card;
    }
    const Question& question = bank_.bank().questions[entry->index];
    card.kind = question.kind;
    card.text = question.text;
    card.picture = question.picture;
    card.category = question.category;
    card.feedback = question.explanation;
    if (is_typed(question.kind)) {
        const std::vector<std::string> answers = correct_answers(question);
        card.answer = answers.empty() ? "" : answers.front();
        return card;
    }
    for (const Option& option : question.options) {
        card.boards.push_back(
            {option.text, option.picture, option.correct ? BoardState::right : BoardState::open});
    }
    return card;
}

bool ShownCards::awaits_ask(const std::optional<QuestionRequest>& request) const {
    return request && request->open && (!current_ || request->serial != serial_) &&
           next_ < events_.size() && events_[next_].is_ask;
}

std::optional<QuestionCard> ShownCards::card(const std::optional<QuestionRequest>& request) {
    if (!request || request->serial != serial_) {
        current_.reset();
    }
    if (!request || !current_) {
        return std::nullopt;
    }
    QuestionCard card = *current_;
    if (request->sealed && card.state != CardState::open) {
        card = sealed(card);
    } else if (request->listed && !request->open && !request->sealed &&
               card.state == CardState::open) {
        card = passed_by_.value();
    }
    card.ask = asks_;
    return card;
}

} // namespace chalkade::replays
