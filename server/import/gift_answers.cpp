#include "server/import/gift_answers.hpp"

#include "common/core/limits.hpp"
#include "common/core/text.hpp"
#include "server/import/gift_text.hpp"
#include "server/import/plain_text.hpp"
#include "server/import/question_rules.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace chalkade::importer {
namespace {

/// One `=%50%text#feedback`, still escaped.
struct Answer {
    /// `=`, `~`, or 0 for a text that stands before the first of them.
    char sign = 0;
    std::optional<Rational> weight;
    std::string_view text;
    std::string_view feedback;

    bool fully_right() const { return weight ? *weight >= 100 : sign != '~'; }
};

Answer read_answer(std::string_view source) {
    Answer answer;
    if (source.starts_with('=') || source.starts_with('~')) {
        answer.sign = source.front();
        source = trim(source.substr(1));
    }
    constexpr std::size_t longest_weight = 24;
    const std::size_t end = source.substr(0, longest_weight).find('%', 1);
    if (source.starts_with('%') && end != nowhere) {
        answer.weight = parse_number(source.substr(1, end - 1));
        source.remove_prefix(answer.weight ? end + 1 : 0);
    }
    const std::size_t hash = find_unescaped(source, "#");
    answer.text = trim(source.substr(0, hash));
    answer.feedback = hash == nowhere ? "" : source.substr(hash + 1);
    return answer;
}

bool starts_line(std::string_view text, std::size_t at) {
    const std::size_t before = text.substr(0, at).find_last_not_of(" \t");
    return before == nowhere || text[before] == '\n';
}

/// People write `=x = 5` and `~x = 3` on lines of their own, and don't escape the second sign.
bool has_an_option_a_line(std::string_view body) {
    bool right = false;
    bool wrong = false;
    for (std::size_t at = find_any_unescaped(body, "=~"); at != nowhere;
         at = find_any_unescaped(body, "=~", at + 1)) {
        if (starts_line(body, at)) {
            right |= body[at] == '=' || body.substr(at).starts_with("~%");
            wrong |= body[at] == '~';
        } else if (body[at] == '~') {
            return false;
        }
    }
    return right && wrong;
}

std::vector<Answer> split_answers(std::string_view body, Remarks& remarks) {
    const bool by_line = has_an_option_a_line(body);
    std::vector<Answer> answers;
    std::size_t start = 0;
    bool bare_sign = false;
    for (std::size_t at = find_any_unescaped(body, "=~"); at != nowhere;
         at = find_any_unescaped(body, "=~", at + 1)) {
        if (at == 0) {
            continue;
        }
        if (by_line && !starts_line(body, at)) {
            bare_sign = true;
            continue;
        }
        if (answers.size() >= limits::options_per_question) {
            remarks.fail_too_many_answers();
            break;
        }
        answers.push_back(read_answer(body.substr(start, at - start)));
        start = at;
    }
    answers.push_back(read_answer(body.substr(start)));
    if (bare_sign) {
        remarks.warn("An = in the middle of a line was read as text, not as the start of another "
                     "answer. Write \\= for the sign itself.");
    }
    return answers;
}

/// Whether an `=` is spaced as in `y=2` or `y = 2`, unlike the one that opens the answers.
bool has_equation(std::string_view body) {
    const bool spaced_style = body.starts_with("= ");
    for (std::size_t at = find_unescaped(body, "="); at != nowhere && at + 1 < body.size();
         at = find_unescaped(body, "=", at + 1)) {
        if (!starts_line(body, at) &&
            (body[at - 1] != ' ' || (body[at + 1] == ' ' && !spaced_style))) {
            return true;
        }
    }
    return false;
}

void warn_of_equation(Remarks& remarks) {
    remarks.warn("Each = starts another right answer, and any of them is accepted. Write \\= where "
                 "the sign is part of a text.");
}

class AnswerReader {
public:
    AnswerReader(Markup markup, Question& question, Remarks& remarks)
        : markup_(markup), question_(question), remarks_(remarks) {}

    void read(std::string_view braces) {
        const std::string_view body = trim(take_explanation(braces));
        if (body.empty()) {
            remarks_.fail("An essay question can't be marked automatically.");
        } else if (body.starts_with('#')) {
            read_numbers(trim(body.substr(1)));
        } else if (find_unescaped(body, "~") != nowhere) {
            read_choice(body);
        } else if (find_unescaped(body, "=") != nowhere && has_pair(body)) {
            remarks_.fail("A matching question can't be played.");
        } else if (!read_true_false(body)) {
            read_typed(body);
        }
    }

private:
    std::string text_of(std::string_view source) { return gift_text(source, markup_, remarks_); }

    /// An arrow in the feedback, which runs from `#` to the next answer, pairs nothing.
    static bool has_pair(std::string_view body) {
        bool in_feedback = false;
        for (std::size_t at = find_any_unescaped(body, "=#-"); at != nowhere;
             at = find_any_unescaped(body, "=#-", at + 1)) {
            if (body[at] != '-') {
                in_feedback = body[at] == '#';
            } else if (!in_feedback && body.substr(at).starts_with("->")) {
                return true;
            }
        }
        return false;
    }

    std::string_view take_explanation(std::string_view braces) {
        const std::size_t at = find_unescaped(braces, "####");
        if (at != nowhere) {
            const std::size_t text = std::min(braces.find_first_not_of('#', at), braces.size());
            question_.explanation = text_of(braces.substr(text));
        }
        return braces.substr(0, at);
    }

    void read_numbers(std::string_view body) {
        question_.kind = QuestionKind::number;
        for (const Answer& answer : split_answers(body, remarks_)) {
            if (!answer.fully_right() && (answer.text.empty() || answer.text == "*")) {
                question_.hint = text_of(answer.feedback);
                continue;
            }
            std::optional<NumberKey> key = read_number_key(answer.text, remarks_);
            if (!key) {
                remarks_.fail(fmt::format("{} isn't a number, a number with a tolerance (5:0.1) or "
                                          "a range (1..5).",
                                          in_quotes(answer.text)));
                return;
            }
            key->correct = answer.fully_right();
            key->feedback = text_of(answer.feedback);
            question_.numbers.push_back(std::move(*key));
        }
    }

    void read_choice(std::string_view body) {
        const std::vector<Answer> answers = split_answers(body, remarks_);
        const auto marked = std::ranges::count_if(
            answers, [](const Answer& answer) { return answer.sign == '=' && !answer.weight; });
        const bool pick_one = std::ranges::count(answers, '=', &Answer::sign) > 0;
        question_.kind = pick_one ? QuestionKind::single : QuestionKind::multiple;
        if (marked > 1) {
            warn_of_equation(remarks_);
        }
        for (const Answer& answer : answers) {
            if (answer.sign == 0) {
                remarks_.fail(
                    fmt::format("The option {} needs = or ~ before it.", in_quotes(answer.text)));
            }
            const bool right = pick_one ? answer.fully_right() : answer.weight.value_or(0) > 0;
            const std::size_t pictures = remarks_.pictures.size();
            Option option{text_of(answer.text), right};
            remarks_.place_pictures(pictures, option.picture);
            option.feedback = text_of(answer.feedback);
            question_.options.push_back(std::move(option));
        }
    }

    bool read_true_false(std::string_view body) {
        const Answer answer = read_answer(body);
        const std::string word = ascii_lower(answer.text);
        if (answer.sign != 0 || !is_among(word, "t true f false")) {
            return false;
        }
        if (answer.text == "t" || answer.text == "f") {
            remarks_.warn("A small t or f was read as true or false. Write {=t} or {=f} for a "
                          "letter to type.");
        }
        question_.kind = QuestionKind::true_false;
        question_.options = true_false_options(word.front() == 't');
        const std::size_t hash = find_unescaped(answer.feedback, "#");
        const std::string_view if_wrong = answer.feedback.substr(0, hash);
        const std::string_view if_right = hash == nowhere ? "" : answer.feedback.substr(hash + 1);
        for (Option& option : question_.options) {
            option.feedback = text_of(option.correct ? if_right : if_wrong);
        }
        return true;
    }

    void read_typed(std::string_view body) {
        question_.kind = QuestionKind::text;
        if (has_equation(body)) {
            warn_of_equation(remarks_);
        }
        for (const Answer& answer : split_answers(body, remarks_)) {
            add_typed_answer({gift_text(answer.text, Markup::plain, remarks_), answer.fully_right(),
                              text_of(answer.feedback)},
                             question_, remarks_);
        }
    }

    Markup markup_;
    Question& question_;
    Remarks& remarks_;
};

} // namespace

void read_gift_answers(std::string_view braces, Markup markup, Question& question,
                       Remarks& remarks) {
    AnswerReader(markup, question, remarks).read(braces);
}

} // namespace chalkade::importer
