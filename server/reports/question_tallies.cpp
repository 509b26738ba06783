#include "server/reports/question_tallies.hpp"

#include "common/core/hash.hpp"
#include "common/core/random.hpp"
#include "common/core/text.hpp"
#include "common/questions/generators/generator.hpp"
#include "common/questions/grading.hpp"
#include "common/wire/messages.hpp"
#include "server/store/banks.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <tuple>
#include <utility>
#include <variant>

namespace chalkade::reports {
namespace {

using Tally = QuestionTallies::Tally;
using Try = QuestionTallies::Try;

/// How many askings of a generated question are searched for one whose card was settled.
constexpr std::size_t askings_searched = 6;

/// Holds each bank while a report is made, so that it is decoded once.
class BankShelf {
public:
    BankShelf(store::Connection& sql, store::Banks& banks) : sql_(sql), banks_(banks) {}

    /// Null if it can't be read, which is no reason to withhold its answers.
    const Bank* find(const std::string& revision) {
        const auto [place, is_new] = held_.try_emplace(revision);
        if (is_new) {
            if (const Result<std::shared_ptr<const Bank>> bank = banks_.content(sql_, revision)) {
                place->second = *bank;
            }
        }
        return place->second.get();
    }

private:
    store::Connection& sql_;
    store::Banks& banks_;
    std::map<std::string, std::shared_ptr<const Bank>> held_;
};

QuestionExample example_of(const Question& question) {
    QuestionExample example{.kind = question.kind,
                            .text = question.text,
                            .picture = question.picture,
                            .expected = join_answers(correct_answers(question)),
                            .explanation = question.explanation};
    if (!is_typed(question.kind)) {
        for (const Option& option : question.options) {
            example.options.push_back({option.text, option.picture, option.correct});
        }
    }
    return example;
}

std::optional<QuestionExample> example_on_card(const Attempt& attempt, CardState wanted) {
    const std::optional<message::FromServer> sent = message::decode_from_server(attempt.card);
    const auto* update = sent ? std::get_if<message::Update>(&*sent) : nullptr;
    if (update == nullptr || !update->card || update->card->state != wanted) {
        return std::nullopt;
    }
    const QuestionCard& card = *update->card;
    QuestionExample example{.kind = card.kind,
                            .text = card.text,
                            .picture = card.picture,
                            .expected = attempt.expected,
                            .explanation = card.feedback};
    for (const Board& board : card.boards) {
        example.options.push_back({board.text, board.picture, board.state == BoardState::right});
    }
    return example;
}

/// A real asking if one was settled, and one that was missed for choice. An open card has no
/// explanation, and a revealed one has it after a remark on that pupil's own answer.
QuestionExample generated_example(store::Connection& sql, const Tally& tally,
                                  const Question& pattern, const std::string& language) {
    using enum CardState;
    constexpr std::pair<bool, CardState> searches[] = {
        {false, solved}, {true, solved}, {false, revealed}};
    for (const auto& [correct, state] : searches) {
        std::size_t searched = 0;
        for (const Try& one : tally.tries) {
            if (one.correct != correct || ++searched > askings_searched) {
                continue;
            }
            const std::vector<Attempt> asking = store::asking_from(sql, one.key);
            if (std::optional<QuestionExample> example = example_on_card(asking.back(), state)) {
                return std::move(*example);
            }
        }
    }
    Random random(tally.first.revision);
    const Result<GeneratedQuestion> made = generate_question(pattern, language, random);
    return example_of(made ? made->question : pattern);
}

void put_commonest_first(std::vector<AnswerShare>& shares) {
    const auto rank = [](const AnswerShare& share) {
        const bool is_remainder = share.answer.empty() && share.misconception.empty();
        return std::tuple(share.correct, !is_remainder, share.count);
    };
    std::stable_sort(shares.begin(), shares.end(),
                     [&](const AnswerShare& a, const AnswerShare& b) { return rank(a) > rank(b); });
}

std::vector<AnswerShare> shares_by_misconception(const Tally& tally) {
    std::vector<AnswerShare> shares{{.correct = true, .count = tally.right}};
    std::map<std::string, std::size_t> wrong;
    for (const Try& one : tally.tries) {
        if (!one.correct) {
            ++wrong[one.misconception];
        }
    }
    for (const auto& [misconception, count] : wrong) {
        shares.push_back({.misconception = misconception, .count = count});
    }
    put_commonest_first(shares);
    return shares;
}

/// `question` is null for a game's task.
std::vector<AnswerShare> shares_by_answer(store::Connection& sql, const Tally& tally,
                                          const Question* question) {
    const auto is = [&](QuestionKind kind) {
        return question != nullptr && question->kind == kind;
    };
    const bool one_board = is(QuestionKind::single) || is(QuestionKind::true_false);
    std::vector<AnswerShare> shares;
    std::map<std::pair<std::string, bool>, std::size_t> places;
    if (one_board) {
        for (const Option& option : question->options) {
            places.try_emplace({name_of(option), option.correct}, shares.size());
            shares.push_back(
                {name_of(option), option.picture, option.correct, option.misconception});
        }
    }
    for (const Try& one : tally.tries) {
        const std::string answer = store::answer_of(sql, one.key);
        const auto [place, is_new] = places.try_emplace(
            {is(QuestionKind::text) ? fold_for_comparison(answer) : answer, one.correct},
            shares.size());
        if (is_new) {
            shares.push_back({answer, "", one.correct, one.misconception});
        }
        ++shares[place->second].count;
    }
    if (!one_board) {
        put_commonest_first(shares);
    }
    return shares;
}

QuestionSpread spread_of(store::Connection& sql, BankShelf& shelf, const Tally& tally) {
    const store::OpeningTry& first = tally.first;
    QuestionSpread spread{.id = to_hex(first.revision),
                          .revision = first.revision,
                          .category = first.category,
                          .skill = first.skill,
                          .voided = first.voided,
                          .asked = tally.tries.size(),
                          .right = tally.right};
    const Bank* bank = nullptr;
    for (const store::ReportedStep& step : tally.tries.front().key.room->steps) {
        if (step.number == first.step) {
            spread.game = step.game;
            bank = first.question_index ? shelf.find(step.bank_revision) : nullptr;
        }
    }
    if (bank == nullptr || !first.question_index ||
        *first.question_index >= bank->questions.size()) {
        const Attempt task = store::asking_from(sql, tally.tries.front().key).front();
        spread.example = {.text = task.question, .expected = task.expected};
        spread.answers = shares_by_answer(sql, tally, nullptr);
        return spread;
    }
    const Question& question = bank->questions[*first.question_index];
    spread.generated = !question.generator.empty();
    spread.example = spread.generated ? generated_example(sql, tally, question, bank->language)
                                      : example_of(question);
    spread.example.language = bank->language;
    spread.answers =
        spread.generated ? shares_by_misconception(tally) : shares_by_answer(sql, tally, &question);
    return spread;
}

/// Of two that were missed equally often, the one that was right less often comes first.
bool comes_before(const Tally* a, const Tally* b) {
    const auto rank = [](const Tally& tally) {
        const auto missed = static_cast<std::int64_t>(tally.tries.size() - tally.right);
        return std::tuple(tally.first.voided, -missed, tally.right, tally.first.question_index,
                          tally.first.revision);
    };
    return rank(*a) < rank(*b);
}

} // namespace

void QuestionTallies::add(const store::ReportedRoom& room, const store::OpeningTry& first_try) {
    Tally& tally = tallies_[first_try.revision];
    if (tally.tries.empty()) {
        tally.first = first_try;
    }
    tally.tries.push_back(
        {{&room, first_try.seat, first_try.command}, first_try.correct, first_try.misconception});
    tally.right += first_try.correct ? 1 : 0;
}

std::vector<QuestionSpread> QuestionTallies::spreads(store::Connection& sql, store::Banks& banks,
                                                     std::size_t most) const {
    std::vector<const Tally*> order;
    order.reserve(tallies_.size());
    for (const auto& entry : tallies_) {
        order.push_back(&entry.second);
    }
    std::sort(order.begin(), order.end(), comes_before);
    order.resize(std::min(order.size(), most));
    BankShelf shelf(sql, banks);
    std::vector<QuestionSpread> spreads;
    spreads.reserve(order.size());
    for (const Tally* tally : order) {
        spreads.push_back(spread_of(sql, shelf, *tally));
    }
    return spreads;
}

} // namespace chalkade::reports
