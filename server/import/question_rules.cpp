#include "server/import/question_rules.hpp"

#include "common/core/limits.hpp"
#include "common/core/text.hpp"
#include "common/questions/generators/generator.hpp"
#include "server/import/plain_text.hpp"
#include "server/import/question_pictures.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace chalkade::importer {
namespace {

constexpr std::size_t label_characters = 200;

/// Boards are compared exactly: case or a comma can be the whole point of a question.
void drop_repeated_options(Question& question, Remarks& remarks) {
    std::vector<Option> kept;
    for (Option& option : question.options) {
        const auto same = std::ranges::find_if(kept, [&](const Option& other) {
            return other.text == option.text && other.picture == option.picture;
        });
        if (same == kept.end()) {
            kept.push_back(std::move(option));
        } else if (same->correct != option.correct) {
            remarks.warn(fmt::format("{} is both a right and a wrong answer, and counts as right.",
                                     in_quotes(option.text)));
            if (option.correct) {
                *same = std::move(option);
            }
        } else if (!is_typed(question.kind)) {
            remarks.warn(fmt::format("The answer {} is there twice, and is shown once.",
                                     in_quotes(option.text)));
        }
    }
    question.options = std::move(kept);
}

/// A wrong answer to type says nothing unless it has feedback of its own.
void drop_idle_answers(Question& question) {
    const auto idle = [](const auto& answer) { return !answer.correct && answer.feedback.empty(); };
    std::erase_if(question.numbers, idle);
    if (is_typed(question.kind)) {
        std::erase_if(question.options, idle);
    }
    if (is_typed(question.kind) || question.kind == QuestionKind::true_false) {
        for (Option& option : question.options) {
            option.picture.clear();
        }
    }
}

void check_answers(Question& question, Remarks& remarks) {
    const std::vector<Option>& options = question.options;
    if (question.kind == QuestionKind::true_false &&
        (options.size() != 2 || options[0].text != "true" || options[1].text != "false" ||
         options[0].correct == options[1].correct)) {
        remarks.fail("A true-or-false question needs the answers true and false, with one of them "
                     "right.");
    }
    for (const Option& option : question.options) {
        if (option.text.empty() && (option.picture.empty() || is_typed(question.kind))) {
            remarks.fail("An answer is empty, or holds only something that can't be shown.");
        }
        if (is_typed(question.kind) &&
            count_characters(option.text) > limits::typed_answer_characters) {
            remarks.fail(fmt::format("An answer to type is longer than the limit of {} characters.",
                                     limits::typed_answer_characters));
        }
    }
    drop_repeated_options(question, remarks);
    if (correct_answers(question).empty()) {
        remarks.fail("No answer is marked as fully right.");
    }
    if (!is_typed(question.kind) && question.options.size() < 2) {
        remarks.fail("A question with options needs at least two different ones.");
    }
}

/// Pictures are checked as they come out, since a template may stand for any part of one.
void check_generator(const Question& question, Remarks& remarks) {
    Random random(1);
    Result<GeneratedQuestion> generated = generate_question(question, "en", random);
    if (!generated) {
        remarks.fail(shortened(generated.error().message, label_characters));
        return;
    }
    check_pictures(generated->question, remarks);
}

/// `1,500` is one and a half in Estonian, and a thousand times that in English.
bool may_be_thousands(std::string_view text, char separator) {
    const std::size_t mark = text.find(separator);
    const std::size_t first = text.find_first_of("0123456789");
    return mark != nowhere && first < mark && mark - first <= 3 && text[first] != '0' &&
           text.size() - mark == 4 && parse_count(text.substr(mark + 1));
}

std::optional<NumberKey> key_between(const Rational& one, const Rational& other) {
    const std::optional<Rational> width = std::max(one, other).minus(std::min(one, other));
    const std::optional<Rational> half = width ? width->divided_by(2) : std::nullopt;
    const std::optional<Rational> middle = half ? std::min(one, other).plus(*half) : std::nullopt;
    return middle ? std::optional(NumberKey{*middle, *half}) : std::nullopt;
}

} // namespace

void apply_question_rules(Question& question, Remarks& remarks) {
    if (question.text.empty()) {
        remarks.fail("The question has no text.");
    }
    if (question.options.size() + question.numbers.size() > limits::options_per_question) {
        remarks.fail_too_many_answers();
        return;
    }
    drop_idle_answers(question);
    question.category = shortened(question.category, label_characters);
    question.skill = shortened(question.skill, label_characters);
    if (question.generator.empty()) {
        check_pictures(question, remarks);
    } else {
        check_generator(question, remarks);
    }
    check_answers(question, remarks);
}

std::vector<Option> true_false_options(bool truth) {
    return {{.text = "true", .correct = truth}, {.text = "false", .correct = !truth}};
}

std::optional<bool> truth_of(std::string_view text, bool stated) {
    const std::string word = keyword_of(text);
    if (is_among(word, "true toene oige") || (stated && is_among(word, "t yes y jah 1"))) {
        return true;
    }
    if (is_among(word, "false vaar vale") || (stated && is_among(word, "f no n ei 0"))) {
        return false;
    }
    return std::nullopt;
}

void add_typed_answer(Option answer, Question& question, Remarks& remarks) {
    if (answer.correct && contains(answer.text, "*")) {
        remarks.warn("A * in an answer must be typed as it is: it doesn't stand for any text, as "
                     "it does in Moodle.");
    }
    if (!answer.correct && answer.text == "*") {
        question.hint = std::move(answer.feedback);
    } else {
        question.options.push_back(std::move(answer));
    }
}

std::optional<Rational> read_number(std::string_view text, Remarks& remarks) {
    text = trim(text);
    const std::optional<Rational> number = parse_number(with_ascii_digits(text));
    if (number && may_be_thousands(text, '.') && text.ends_with('0')) {
        remarks.warn(
            fmt::format("The number {} was read as {}. Write {} if the point marks thousands.",
                        in_quotes(text), to_string(*number), replaced(text, ".", "")));
    }
    if (number && may_be_thousands(text, ',')) {
        remarks.fail(fmt::format("The number {} can be read two ways. Write {} or {}.",
                                 in_quotes(text), replaced(text, ",", ""),
                                 replaced(text, ",", ".")));
    }
    return number;
}

std::optional<NumberKey> read_number_key(std::string_view text, Remarks& remarks) {
    if (text.size() > limits::typed_answer_characters) {
        return std::nullopt;
    }
    for (const std::string_view sign : {"..", "±", "+/-", ":"}) {
        const std::size_t at = text.find(sign);
        if (at == nowhere) {
            continue;
        }
        const std::optional<Rational> first = read_number(text.substr(0, at), remarks);
        const std::optional<Rational> second = read_number(text.substr(at + sign.size()), remarks);
        if (!first || !second) {
            return std::nullopt;
        }
        if (sign == "..") {
            return key_between(*first, *second);
        }
        return *second < 0 ? std::nullopt : std::optional(NumberKey{*first, *second});
    }
    const std::optional<Rational> value = read_number(text, remarks);
    return value ? std::optional(NumberKey{*value, 0}) : std::nullopt;
}

} // namespace chalkade::importer
