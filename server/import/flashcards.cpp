#include "server/import/flashcards.hpp"

#include "common/core/limits.hpp"
#include "common/core/random.hpp"
#include "common/core/text.hpp"
#include "server/import/csv_rows.hpp"
#include "server/import/markup.hpp"
#include "server/import/plain_text.hpp"

#include <algorithm>

namespace chalkade::importer {
namespace {

constexpr std::size_t options_per_card = 4;
constexpr std::size_t draws_per_card = 24;

/// As `keyword_of` spells them.
constexpr std::string_view side_names =
    "term terms word words front back definition definitions translation meaning side1 side2 "
    "english estonian moiste termin sona definitsioon seletus tahendus tolge esikulg tagakulg "
    "eesti inglise eestikeel inglisekeel eestikeeles inglisekeeles";

struct Card {
    std::string where;
    std::string term;
    std::string definition;
    std::string picture;
    Remarks remarks;
};

class Deck {
public:
    explicit Deck(const ImportChoices& choices) : choices_(choices) {}

    bool full() const { return cards_.size() > limits::questions_per_bank; }

    /// `sides` is what the separator made of one piece of the file.
    void take(std::string where, std::vector<std::string> sides, std::string fault = {}) {
        while (!sides.empty() && sides.back().empty()) {
            sides.pop_back();
        }
        const bool names = !has_sides_ && !choices_.header_row && sides.size() == 2 &&
                           is_among(keyword_of(sides[0]), side_names) &&
                           is_among(keyword_of(sides[1]), side_names);
        has_sides_ |= sides.size() > 1;
        if (names || (sides.empty() && fault.empty())) {
            return;
        }
        Card card{.where = std::move(where), .remarks = {.fault = std::move(fault)}};
        if (sides.size() < 2 || sides.front().empty()) {
            card.remarks.fail("This is no card: it lacks a separator, or one of its two sides.");
        } else {
            card.term = std::move(sides[0]);
            card.definition = std::move(sides[1]);
        }
        for (std::size_t at = 2; at < sides.size(); ++at) {
            const std::string& separator = choices_.separator;
            const bool spaced = separator == "," || separator == ";" || separator == ":";
            card.definition += (spaced              ? separator + " "
                                : separator.empty() ? " "
                                                    : separator) +
                               sides[at];
            card.remarks.warn("The card has more than two parts, and all but the first were read "
                              "as its definition.");
        }
        cards_.push_back(std::move(card));
    }

    void finish(Collector& collector) {
        for (Card& card : cards_) {
            if (choices_.swap_sides) {
                std::swap(card.term, card.definition);
            }
            card.term = readable_text(card.term, Markup::unstated, card.remarks);
            // A picture on the second side would give the answer away.
            card.remarks.place_pictures(0, card.picture);
            card.definition = readable_text(card.definition, Markup::unstated, card.remarks);
            if (card.remarks.fault.empty() && !card.definition.empty()) {
                usable_.push_back(
                    {&card, fold_for_comparison(card.term), fold_for_comparison(card.definition)});
                pairs_.emplace(usable_.back().term, usable_.back().definition);
            }
        }
        std::size_t place = 0;
        for (Card& card : cards_) {
            const bool usable = place < usable_.size() && usable_[place].card == &card;
            Question question = usable ? question_for(place++) : Question{.text = card.term};
            question.picture = std::move(card.picture);
            collector.add(card.where, std::move(question), std::move(card.remarks));
        }
    }

private:
    struct Folded {
        const Card* card;
        std::string term;
        std::string definition;
    };

    /// No wrong option is the definition of any card with the same term. The draws depend only on
    /// the card's place, so the same cards always give the same questions.
    Question question_for(std::size_t place) const {
        const Folded& own = usable_[place];
        std::set<std::size_t> shown{place};
        Random random(place + 1);
        const auto count = static_cast<std::uint32_t>(usable_.size());
        for (std::size_t draw = 0; draw < 2 * draws_per_card && shown.size() < options_per_card;
             ++draw) {
            const std::size_t other = draw < draws_per_card
                                          ? random.below(count)
                                          : (place + draw - draws_per_card) % count;
            const std::string& definition = usable_[other].definition;
            if (!pairs_.contains({own.term, definition}) &&
                std::ranges::none_of(
                    shown, [&](std::size_t at) { return usable_[at].definition == definition; })) {
                shown.insert(other);
            }
        }
        Question question{.kind = shown.size() > 1 ? QuestionKind::single : QuestionKind::text,
                          .text = own.card->term};
        for (const std::size_t at : shown) {
            question.options.push_back({usable_[at].card->definition, at == place});
        }
        return question;
    }

    const ImportChoices& choices_;
    bool has_sides_ = false;
    std::vector<Card> cards_;
    std::vector<Folded> usable_;
    std::set<std::pair<std::string, std::string>> pairs_;
};

std::vector<std::string> sides_of(std::string_view card, std::string_view separator) {
    std::vector<std::string> sides;
    constexpr std::size_t most_parts = 100;
    for (std::size_t at = card.find(separator); at != nowhere && sides.size() < most_parts;
         at = card.find(separator)) {
        sides.emplace_back(trim(card.substr(0, at)));
        card.remove_prefix(at + separator.size());
    }
    sides.emplace_back(trim(card));
    return sides;
}

} // namespace

void read_card_rows(Rows& rows, const ImportChoices& choices, Collector& collector) {
    Deck deck(choices);
    std::optional<std::ptrdiff_t> first_column;
    const auto filled = [](const std::string& cell) { return !cell.empty(); };
    for (Row row; !deck.full() && rows.next(row);) {
        if (row.number <= choices.header_row.value_or(0)) {
            continue;
        }
        const std::ptrdiff_t start = std::ranges::find_if(row.cells, filled) - row.cells.begin();
        if (!first_column && std::ranges::count_if(row.cells, filled) > 1) {
            first_column = start;
        }
        row.cells.erase(row.cells.begin(),
                        row.cells.begin() + std::min(start, first_column.value_or(0)));
        deck.take(rows.place_of(row.number), std::move(row.cells), std::move(row.fault));
    }
    deck.finish(collector);
}

void read_card_text(std::string_view text, const ImportChoices& choices, Collector& collector) {
    const bool by_line = choices.card_separator == "\n";
    if (by_line && is_cell_separator(choices.separator)) {
        CsvRows rows(text, choices.separator.front());
        read_card_rows(rows, choices, collector);
        return;
    }
    Deck deck(choices);
    for (std::size_t number = 1; !text.empty() && !deck.full(); ++number) {
        const std::string_view card = text.substr(0, text.find(choices.card_separator));
        text.remove_prefix(std::min(card.size() + choices.card_separator.size(), text.size()));
        if (number > choices.header_row.value_or(0) && !trim(card).empty()) {
            deck.take((by_line ? "line " : "card ") + std::to_string(number),
                      sides_of(choices.separator == "\n" ? trim(card) : card, choices.separator));
        }
    }
    deck.finish(collector);
}

} // namespace chalkade::importer
