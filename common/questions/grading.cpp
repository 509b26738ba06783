#include "common/questions/grading.hpp"

#include "common/core/limits.hpp"
#include "common/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace chalkade {
namespace {

Error bad_answer() {
    return {"bad_answer", "That answer doesn't fit the question."};
}

Result<Judgement> judge_one_board(const Question& question, const Response& response) {
    if (response.boards.size() != 1) {
        return bad_answer();
    }
    const Option& option = question.options[response.boards.front()];
    return Judgement{option.correct, name_of(option), option.feedback, option.misconception};
}

Judgement judge_many_boards(const Question& question, const Response& response) {
    Judgement judgement{.correct = true};
    std::vector<std::string> picked_texts;
    for (std::size_t index = 0; index < question.options.size(); ++index) {
        const Option& option = question.options[index];
        const bool picked = std::count(response.boards.begin(), response.boards.end(), index) > 0;
        judgement.correct = judgement.correct && picked == option.correct;
        if (picked) {
            picked_texts.push_back(name_of(option));
        }
        if (picked && !option.correct && judgement.feedback.empty()) {
            judgement.feedback = option.feedback;
        }
    }
    judgement.answer = join_answers(picked_texts);
    return judgement;
}

Judgement judge_text(const Question& question, const std::string& typed) {
    Judgement judgement{.answer = typed};
    const std::string folded = fold_for_comparison(typed);
    for (const Option& option : question.options) {
        if (!judgement.correct && fold_for_comparison(option.text) == folded) {
            judgement = {option.correct, typed, option.feedback, option.misconception};
        }
    }
    return judgement;
}

/// `1,250` and `1,250,000.5` as an English writer means them.
std::optional<Rational> read_with_thousands_commas(std::string typed) {
    std::size_t end = std::min(typed.find('.'), typed.size());
    for (; end > 4 && typed[end - 4] == ','; end -= 4) {
        typed.erase(end - 4, 1);
    }
    const std::size_t first_digit = typed.find_first_of("0123456789");
    const bool grouped = first_digit < end && end - first_digit <= 3 && typed[first_digit] != '0';
    return grouped && typed.find(',') == std::string::npos ? parse_number(typed) : std::nullopt;
}

Result<Judgement> judge_number(const Question& question, const std::string& typed) {
    const std::optional<Rational> plain = parse_number(typed);
    const std::optional<Rational> grouped = read_with_thousands_commas(typed);
    if (!plain && !grouped) {
        return Error{"not_a_number", "Type a number, such as 12, 0.5 or 1/2."};
    }
    Judgement judgement{.answer = typed};
    for (const NumberKey& key : question.numbers) {
        const bool hit = (plain && plain->within(key.tolerance, key.value)) ||
                         (grouped && grouped->within(key.tolerance, key.value));
        if (hit && !judgement.correct) {
            judgement = {key.correct, typed, key.feedback};
        }
    }
    return judgement;
}

Result<Judgement> judge_typed(const Question& question, const Response& response) {
    if (!is_valid_utf8(response.typed) || has_control_characters(collapse_spaces(response.typed))) {
        return bad_answer();
    }
    const std::string typed = collapse_spaces(response.typed);
    if (typed.empty()) {
        return Error{"empty_answer", "Type an answer first."};
    }
    if (count_characters(typed) > limits::typed_answer_characters) {
        return Error{"answer_too_long", fmt::format("An answer can have at most {} characters.",
                                                    limits::typed_answer_characters)};
    }
    if (question.kind == QuestionKind::number) {
        return judge_number(question, typed);
    }
    return judge_text(question, typed);
}

} // namespace

Result<Judgement> judge(const Question& question, const Response& response) {
    if (is_typed(question.kind)) {
        return judge_typed(question, response);
    }
    if (response.boards.empty()) {
        return Error{"empty_answer", "Choose an answer first."};
    }
    if (*std::max_element(response.boards.begin(), response.boards.end()) >=
        question.options.size()) {
        return bad_answer();
    }
    if (question.kind == QuestionKind::multiple) {
        return judge_many_boards(question, response);
    }
    return judge_one_board(question, response);
}

std::string join_answers(const std::vector<std::string>& answers) {
    std::string joined;
    for (const std::string& answer : answers) {
        joined += (&answer == &answers.front() ? "" : " | ") + answer;
    }
    return joined;
}

} // namespace chalkade
