#include "common/questions/desk.hpp"

#include "common/questions/generators/generator.hpp"
#include "common/questions/grading.hpp"

#include <algorithm>
#include <numeric>

namespace chalkade {
namespace {

bool takes_one_board(QuestionKind kind) {
    return kind == QuestionKind::single || kind == QuestionKind::true_false;
}

bool is_out_of_play(const Asked& asked, std::size_t board) {
    return std::count(asked.wrong_boards.begin(), asked.wrong_boards.end(), board) > 0;
}

/// What a wish may be given: its shelf, and due skills from the others where the game allows it.
std::vector<IndexedBank::Entry> candidates(const QuestionRequest& request, const IndexedBank& bank,
                                           const History& history, const Guidance& guidance) {
    const auto own = bank.shelf(request.grade, request.category);
    std::vector<IndexedBank::Entry> found(own.begin(), own.end());
    for (auto missed = history.missed.begin();
         request.any_category && missed != history.missed.end(); ++missed) {
        for (const IndexedBank::Entry& entry : bank.of_skill(missed->first)) {
            const bool same_grade =
                !bank.bank().graded || bank.bank().questions[entry.index].grade == request.grade;
            if (same_grade && history.is_due(entry)) {
                found.push_back(entry);
            }
        }
    }
    std::erase_if(found, [&](const IndexedBank::Entry& entry) {
        return guidance.voided != nullptr && guidance.voided->contains(entry.revision);
    });
    return found.empty() ? std::vector(own.begin(), own.end()) : found;
}

/// A listed question ends for everybody at once, whether or not they have answered it.
bool follow_seal(Asked& asked, const QuestionRequest& request) {
    const bool passed_by =
        request.listed && !request.open && !request.sealed && asked.state == CardState::open;
    if (passed_by) {
        asked.state = CardState::revealed;
        asked.feedback = asked.question.explanation;
    }
    return std::exchange(asked.sealed, request.sealed) != request.sealed || passed_by;
}

BoardState state_of(const Asked& asked, std::size_t board) {
    if (is_out_of_play(asked, board)) {
        return BoardState::wrong;
    }
    if (takes_one_board(asked.question.kind) && asked.state != CardState::revealed) {
        return asked.chosen_board == board ? BoardState::right : BoardState::open;
    }
    const bool shown =
        asked.state != CardState::open && asked.question.options[asked.order[board]].correct;
    return shown ? BoardState::right : BoardState::open;
}

std::string shown_answer(const Question& question, std::string_view language) {
    for (const NumberKey& key : question.numbers) {
        if (key.correct) {
            return to_string(key.value, language == "et" ? ',' : '.');
        }
    }
    const std::vector<std::string> answers = correct_answers(question);
    return answers.empty() ? "" : answers.front();
}

std::string feedback_for(const Question& question, const Judgement& judgement, bool settled) {
    const std::string& own = judgement.feedback;
    // An explanation may give the answer away, so an open question gets it only as a last resort.
    const bool explain = settled || (own.empty() && question.hint.empty());
    const std::string& general = explain ? question.explanation : question.hint;
    if (own.empty() || general.empty() || own == general) {
        return own.empty() ? general : own;
    }
    return own + " " + general;
}

} // namespace

Error stale_answer() {
    return {"stale_answer", "That question has already been answered."};
}

std::optional<std::uint8_t> right_board(const Asked& asked) {
    for (std::size_t board = 0; takes_one_board(asked.question.kind) && board < asked.order.size();
         ++board) {
        if (asked.question.options[asked.order[board]].correct) {
            return static_cast<std::uint8_t>(board);
        }
    }
    return std::nullopt;
}

Asked pose(const Listed& listed, const IndexedBank& bank, Random& random) {
    Asked asked{.entry = bank.entries()[listed.index],
                .question = bank.bank().questions[listed.index]};
    if (!asked.question.generator.empty()) {
        Random shared(listed.numbers_seed.value_or(0));
        // The importer has proved the generator, so there is no failure to report here.
        if (Result<GeneratedQuestion> made = generate_question(
                asked.question, bank.bank().language, listed.numbers_seed ? shared : random)) {
            asked.question = std::move(made->question);
            asked.values = std::move(made->values);
        }
    }
    if (!is_typed(asked.question.kind)) {
        asked.order.resize(asked.question.options.size());
        std::iota(asked.order.begin(), asked.order.end(), std::uint8_t{0});
    }
    if (asked.question.kind == QuestionKind::true_false) {
        return asked;
    }
    random.shuffle(asked.order);
    if (listed.stale_board && right_board(asked) == listed.stale_board && asked.order.size() > 1) {
        const auto boards = static_cast<std::uint32_t>(asked.order.size());
        const std::uint32_t other = (*listed.stale_board + 1 + random.below(boards - 1)) % boards;
        std::swap(asked.order[*listed.stale_board], asked.order[other]);
    }
    return asked;
}

bool Desk::follow(const std::optional<QuestionRequest>& request, const IndexedBank& bank,
                  Millis now, const Guidance& guidance) {
    if (request && asked && asked->serial == request->serial) {
        // A match that resumed from an older checkpoint may wait on a question that is over.
        if (!request->open || asked->state == CardState::open) {
            return follow_seal(*asked, *request);
        }
    }
    const bool askable =
        request &&
        (request->listed ? *request->listed < guidance.list.size()
                         : request->open && !bank.shelf(request->grade, request->category).empty());
    if (!askable) {
        return std::exchange(asked, std::nullopt).has_value();
    }
    if (run != request->run) {
        run = request->run;
        ++history.round;
        history.reviewed_last = false;
    }
    const Listed chosen =
        request->listed
            ? guidance.list[*request->listed]
            : Listed{history.choose(candidates(*request, bank, history, guidance), random).index};
    asked = pose(chosen, bank, random);
    asked->serial = request->serial;
    asked->asked_at = now;
    asked->tried_at = now;
    follow_seal(*asked, *request);
    ++asks;
    return true;
}

std::optional<QuestionCard> Desk::card(const Bank& bank, Millis now) const {
    if (!asked) {
        return std::nullopt;
    }
    const Question& question = asked->question;
    const bool sealed = asked->sealed && asked->state != CardState::open;
    const bool settled = asked->state != CardState::open && !sealed;
    QuestionCard card{.ask = asks,
                      .kind = question.kind,
                      .text = question.text,
                      .picture = question.picture,
                      .category = question.category,
                      .language = bank.language,
                      .read_aloud = question.read_aloud,
                      .state = sealed ? CardState::open : asked->state,
                      .tries = asked->tries,
                      .feedback = sealed ? "" : asked->feedback,
                      .open_ms = (settled ? asked->tried_at : now) - asked->asked_at,
                      .sealed = sealed};
    for (std::size_t board = 0; board < asked->order.size(); ++board) {
        const Option& option = question.options[asked->order[board]];
        card.boards.push_back(
            {option.text, option.picture, sealed ? BoardState::open : state_of(*asked, board)});
    }
    if (settled && is_typed(question.kind)) {
        card.answer = shown_answer(question, bank.language);
    }
    return card;
}

Result<GradedTry> Desk::grade(const Response& response, Millis now, bool one_try) const {
    if (!asked || asked->state != CardState::open) {
        return stale_answer();
    }
    const Question& question = asked->question;
    Response in_bank_order = response;
    for (std::uint8_t& board : in_bank_order.boards) {
        if (board >= asked->order.size() || is_out_of_play(*asked, board)) {
            return Error{"bad_answer", "That board is not in play."};
        }
        board = asked->order[board];
    }
    const Result<Judgement> judgement = judge(question, in_bank_order);
    if (!judgement) {
        return judgement.error();
    }

    const std::uint32_t try_number = asked->tries + 1;
    const bool revealed =
        one_try || (!takes_one_board(question.kind) && try_number >= tries_before_reveal);
    const Mark mark{judgement->correct, judgement->correct || revealed, try_number,
                    now - asked->asked_at};
    Grade grade{.mark = mark, .feedback = feedback_for(question, *judgement, mark.settled)};
    if (takes_one_board(question.kind)) {
        grade.board = response.boards.front();
    }
    return GradedTry{grade, Attempt{.run = run,
                                    .question_index = asked->entry.index,
                                    .revision = asked->entry.revision,
                                    .question = question.text,
                                    .values = asked->values,
                                    .category = question.category,
                                    .skill = question.skill,
                                    .answer = judgement->answer,
                                    .expected = join_answers(correct_answers(question)),
                                    .correct = mark.correct,
                                    .try_number = try_number,
                                    .ms = now - asked->tried_at,
                                    .misconception = judgement->misconception}};
}

void Desk::accept(const Grade& grade, bool practice) {
    asked->tries = grade.mark.try_number;
    asked->tried_at = asked->asked_at + grade.mark.ms;
    asked->feedback = grade.feedback;
    if (grade.mark.settled) {
        asked->state = grade.mark.correct ? CardState::solved : CardState::revealed;
    }
    if (grade.mark.correct) {
        asked->chosen_board = grade.board;
    } else if (grade.board) {
        asked->wrong_boards.push_back(*grade.board);
    }
    if (grade.mark.try_number == 1 && !practice) {
        history.record_first_try(asked->entry.skill, grade.mark.correct);
    }
}

} // namespace chalkade
