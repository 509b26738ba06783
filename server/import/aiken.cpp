#include "server/import/aiken.hpp"

#include "common/core/limits.hpp"
#include "common/core/text.hpp"
#include "server/import/markup.hpp"
#include "server/import/plain_text.hpp"
#include "server/import/table_keys.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace chalkade::importer {
namespace {

constexpr std::string_view answer_labels =
    "answer answers ans correct correctanswer correctanswers rightanswer key vastus vastused oige "
    "oigevastus oigedvastused";
constexpr std::string_view explanation_labels = "explanation feedback selgitus tagasiside";

struct LetteredLine {
    /// 1 for A.
    std::size_t index = 0;
    std::string_view text;
    /// A star stood before the letter.
    bool starred = false;
};

/// How a text names its right options.
enum class Marking { answer_lines, stars };

/// `A. text`, `a) text` or `(a) text`. With no space, "e.g." and "U.S." are no options.
std::optional<LetteredLine> as_option(std::string_view line) {
    line.remove_prefix(line.starts_with('(') ? 1 : 0);
    if (line.size() < 2 || !is_letter(line[0]) || (line[1] != '.' && line[1] != ')') ||
        (line.size() > 3 && line[1] == '.' && is_letter(line[2]) && line[3] == '.')) {
        return std::nullopt;
    }
    return LetteredLine{static_cast<std::size_t>((line[0] | 0x20) - 'a' + 1), trim(line.substr(2))};
}

std::optional<LetteredLine> as_option(std::string_view line, Marking marking) {
    const bool starred = marking == Marking::stars && line.starts_with('*');
    std::optional<LetteredLine> option = as_option(starred ? trim(line.substr(1)) : line);
    if (option) {
        option->starred = starred;
    }
    return option;
}

/// What follows `label:`, `label =` or `label -`; or, after a bare label, a lone letter.
std::optional<std::string_view> after_label(std::string_view line, std::string_view labels) {
    constexpr std::size_t longest_label = 24;
    for (const std::string_view sign : {":", "：", "=", " - ", " – ", " "}) {
        const std::size_t at = line.substr(0, longest_label).find(sign);
        if (at != nowhere && (sign != " " || line.size() == at + 2) && !as_option(line) &&
            is_among(keyword_of(line.substr(0, at)), labels)) {
            return trim(line.substr(at + sign.size()));
        }
    }
    return std::nullopt;
}

/// The length of `12. `, `Q3) ` or `Question 4: `; 0 where there is none.
std::size_t numbering_length(std::string_view line) {
    const std::size_t first = line.substr(0, 12).find_first_of("0123456789");
    const std::size_t end =
        first == nowhere ? nowhere : line.find_first_not_of("0123456789", first);
    if (end == nowhere || end + 1 == line.size() || end - first > 5 || is_digit(line[end + 1])) {
        return 0;
    }
    const bool labelled = is_among(keyword_of(line.substr(0, first)), "q question kusimus");
    const bool closed = line[end] == '.' || line[end] == ')' || (labelled && line[end] == ':');
    return closed && (first == 0 || labelled) ? end + 1 : 0;
}

struct Draft {
    std::size_t line = 0;
    std::string text;
    std::vector<AnswerCell> options;
    std::optional<std::string> key;
    std::string explanation;
    /// The `index` of each option that is marked with a star.
    std::vector<std::size_t> starred;
};

/// Gathers lines into drafts, one for each question or stray piece.
class DraftReader {
public:
    explicit DraftReader(Marking marking) : marking_(marking) {}

    std::vector<Draft> read(std::string_view text) && {
        for (std::size_t number = 1; !text.empty() && drafts_.size() <= limits::questions_per_bank;
             ++number) {
            const std::string_view line = trim(take_line(text));
            if (!line.empty()) {
                take(line, number, trim(text.substr(0, text.find('\n'))));
            }
            after_empty_line_ = line.empty();
        }
        return std::move(drafts_);
    }

private:
    bool is_open() const { return !drafts_.empty() && !drafts_.back().key; }

    Draft& open_draft(std::size_t number) {
        return is_open() ? drafts_.back() : drafts_.emplace_back(Draft{number});
    }

    bool is_next_option(std::string_view line) const {
        const std::optional<LetteredLine> option = as_option(line, marking_);
        return option && is_open() && option->index == drafts_.back().options.size() + 1;
    }

    void take(std::string_view line, std::size_t number, std::string_view following) {
        const std::optional<LetteredLine> option = as_option(line, marking_);
        const std::optional<LetteredLine> next = as_option(following, marking_);
        // "A. Lincoln was born in" is a question when option A comes after it.
        const bool asks = next && next->index == 1;
        const bool has_options = is_open() && !drafts_.back().options.empty();
        const bool may_explain =
            is_open() ? has_options && marking_ == Marking::stars : !drafts_.empty();
        if (const auto key = after_label(line, answer_labels); key && !asks) {
            open_draft(number).key = *key;
        } else if (key && has_options) {
            drafts_.back().key = *key;
        } else if (option && !asks && (has_options || option->index == 1)) {
            take_option(*option, open_draft(number));
        } else if (const auto reason = after_label(line, explanation_labels);
                   reason && may_explain) {
            drafts_.back().explanation = *reason;
        } else if (has_options && !after_empty_line_ &&
                   (is_next_option(following) || after_label(following, answer_labels))) {
            drafts_.back().options.back().text.append(" ").append(line);
        } else {
            take_text(line, number);
        }
    }

    static void take_option(const LetteredLine& option, Draft& draft) {
        if (draft.options.size() > limits::options_per_question) {
            return;
        }
        draft.options.push_back({option.index, std::string(option.text)});
        if (option.starred) {
            draft.starred.push_back(option.index);
        }
    }

    void take_text(std::string_view line, std::size_t number) {
        const bool continues = is_open() && drafts_.back().options.empty() && !after_empty_line_ &&
                               (numbering_length(line) == 0 || drafts_.size() > 1 ||
                                numbering_length(drafts_.back().text) > 0);
        if (continues) {
            drafts_.back().text.append("\n").append(line);
        } else {
            drafts_.push_back({number, std::string(line)});
        }
    }

    Marking marking_;
    std::vector<Draft> drafts_;
    bool after_empty_line_ = false;
};

/// The text without a star at that end. A lone `*` and `*emphasis*` have none to lose.
std::optional<std::string_view> without_star(std::string_view text, bool at_end) {
    const bool opens = text.starts_with('*');
    const bool closes = text.ends_with('*');
    if (at_end && closes && (!opens || text.ends_with(" *"))) {
        return trim(text.substr(0, text.size() - 1));
    }
    return !at_end && opens && !closes ? std::optional(trim(text.substr(1))) : std::nullopt;
}

/// Stars count in one place only, so `a) int*` keeps its own beside `*b) int&`.
void make_key_of_stars(Draft& draft) {
    for (const bool at_end : {true, false}) {
        if (!draft.starred.empty()) {
            break;
        }
        for (AnswerCell& option : draft.options) {
            if (const auto bare = without_star(option.text, at_end)) {
                option.text = std::string(*bare);
                draft.starred.push_back(option.index);
            }
        }
    }
    // Stars on every option are a list's bullets.
    if (draft.starred.empty() || draft.starred.size() == draft.options.size()) {
        return;
    }
    std::string letters;
    for (const std::size_t index : draft.starred) {
        letters.append(letters.empty() ? "" : ", ").push_back(static_cast<char>('A' + index - 1));
    }
    draft.key = std::move(letters);
}

std::vector<Draft> starred_drafts(std::string_view text) {
    std::vector<Draft> drafts = DraftReader(Marking::stars).read(text);
    for (Draft& draft : drafts) {
        if (!draft.key) {
            make_key_of_stars(draft);
        }
    }
    return drafts;
}

bool is_answered(const Draft& draft) {
    return draft.key && !draft.options.empty();
}

/// "1. klassis" opens with an ordinal, so numbers go only where most questions have one.
bool is_numbered(const std::vector<Draft>& drafts) {
    std::size_t whole = 0;
    std::size_t numbered = 0;
    for (const Draft& draft : drafts) {
        whole += draft.key ? 1 : 0;
        numbered += draft.key && numbering_length(draft.text) > 0 ? 1 : 0;
    }
    return numbered > 1 && numbered * 2 > whole;
}

std::string_view without_numbering(std::string_view text, bool numbered) {
    const std::string_view rest = trim(text.substr(numbering_length(text)));
    const bool capital = !rest.empty() && rest.front() >= 'A' && rest.front() <= 'Z';
    return numbered || capital ? rest : text;
}

void check_parts(const Draft& draft, Marking marking, Remarks& remarks) {
    if (draft.options.size() > limits::options_per_question) {
        remarks.fail_too_many_answers();
    } else if (draft.text.empty()) {
        remarks.fail("There is no question above these options or this ANSWER line.");
    } else if (draft.options.empty()) {
        remarks.fail("This text has no lettered options under it, so it isn't a question.");
    } else if (!draft.key && marking == Marking::answer_lines) {
        remarks.fail("The question has no line such as “ANSWER: B” under its options.");
    } else if (!draft.key) {
        remarks.fail("Put a star by the right option only, as in “*b) Owl”.");
    }
    for (std::size_t at = 0; at < draft.options.size(); ++at) {
        if (draft.options[at].index != at + 1) {
            remarks.fail("The options' letters don't run A, B, C in order.");
        }
    }
}

Question read_draft(const Draft& draft, bool numbered, Remarks& remarks) {
    Question question;
    question.text = readable_text(without_numbering(draft.text, numbered), Markup::plain, remarks);
    question.explanation = readable_text(draft.explanation, Markup::plain, remarks);
    const std::string key = readable_text(draft.key.value_or(""), Markup::plain, remarks);
    std::vector<AnswerCell> options = draft.options;
    for (AnswerCell& option : options) {
        option.text = readable_text(option.text, Markup::plain, remarks);
    }
    if (!remarks.fault.empty()) {
        return question;
    }
    const KeyReadings readings = read_keys({{1, key}}, options);
    const Picks& by_letter = readings[static_cast<std::size_t>(KeyStyle::letter)];
    const Picks& picks =
        by_letter.empty() ? readings[static_cast<std::size_t>(KeyStyle::text)] : by_letter;
    if (picks.empty()) {
        remarks.fail(fmt::format("The answer {} isn't the letter of an option.", in_quotes(key)));
    }
    question.kind = picks.size() > 1 ? QuestionKind::multiple : QuestionKind::single;
    for (AnswerCell& option : options) {
        question.options.push_back({std::move(option.text), picks.contains(option.index)});
    }
    return question;
}

} // namespace

std::size_t count_aiken_questions(std::string_view text) {
    std::size_t count = 0;
    bool after_option = false;
    while (!text.empty()) {
        const std::string_view line = trim(take_line(text));
        if (!line.empty()) {
            count += after_option && after_label(line, answer_labels) ? 1 : 0;
            after_option = as_option(line).has_value();
        }
    }
    return count;
}

bool has_starred_options(std::string_view text) {
    return contains(text, "*") && std::ranges::any_of(starred_drafts(text), is_answered);
}

void read_aiken(std::string_view text, Collector& collector) {
    std::vector<Draft> drafts = DraftReader(Marking::answer_lines).read(text);
    const bool starred = std::ranges::none_of(drafts, is_answered) && has_starred_options(text);
    if (starred) {
        drafts = starred_drafts(text);
    }
    const bool numbered = is_numbered(drafts);
    for (const Draft& draft : drafts) {
        Remarks remarks;
        check_parts(draft, starred ? Marking::stars : Marking::answer_lines, remarks);
        Question question = read_draft(draft, numbered, remarks);
        collector.add("line " + std::to_string(draft.line), std::move(question),
                      std::move(remarks));
    }
}

} // namespace chalkade::importer
