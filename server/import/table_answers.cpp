#include "server/import/table_answers.hpp"

#include "common/core/limits.hpp"
#include "server/import/plain_text.hpp"
#include "server/import/question_rules.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace chalkade::importer {
namespace {

/// As `keyword_of` spells them.
constexpr std::array<std::pair<QuestionKind, std::string_view>, 5> kind_names{{
    {QuestionKind::single, "single singlechoice pickone choice multiplechoice multichoice mc mcq "
                           "quiz valik valikvastus valikvastustega uksvalik uksoige valiuks"},
    {QuestionKind::multiple, "multiple pickmany checkbox checkboxes multiselect multipleselect "
                             "multipleresponse multipleanswers mitmikvalik mituoiget valimitu"},
    {QuestionKind::true_false, "truefalse trueorfalse tf boolean yesno oigevale oigevoivale "
                               "toenevaar toenevoivaar jahei"},
    {QuestionKind::text, "text typed typedtext shortanswer short fillintheblank typeanswer tekst "
                         "luhivastus lunk"},
    {QuestionKind::number, "number numeric numerical arv arvuline arvvastus"},
}};

std::optional<QuestionKind> stated_kind(std::string_view type, Remarks& remarks) {
    const std::string keyword = keyword_of(type);
    for (const auto& [kind, names] : kind_names) {
        if (is_among(keyword, names)) {
            return kind;
        }
    }
    if (is_among(keyword, "essay openended open poll draw essee avatud kusitlus")) {
        remarks.fail(fmt::format("A question of the type {} can't be marked automatically.",
                                 in_quotes(type)));
    } else if (!type.empty()) {
        remarks.fail(fmt::format("The type {} isn't one of single, multiple, true/false, text and "
                                 "number.",
                                 in_quotes(type)));
    }
    return std::nullopt;
}

/// The pieces of "colour | color". An empty piece, as in "|x|", shows that it is no list.
std::vector<std::string_view> listed(std::string_view text, std::string_view separators) {
    const std::vector<std::string_view> pieces =
        split(text, separators, limits::options_per_question);
    return std::ranges::count(pieces, std::string_view()) > 0 ? std::vector{text} : pieces;
}

/// Programs write 42.0 where a spreadsheet shows 42. Beside 3.9 or 4, a 4.0 is meant as it stands.
void drop_zero_decimals(std::vector<Option>& options) {
    std::vector<std::string> wholes;
    for (const Option& option : options) {
        std::string whole = option.text.ends_with(".0")
                                ? option.text.substr(0, option.text.size() - 2)
                                : option.text;
        if (!parse_count(whole.substr(whole.starts_with('-') ? 1 : 0)) ||
            std::ranges::count(wholes, whole) > 0) {
            return;
        }
        wholes.push_back(std::move(whole));
    }
    for (std::size_t at = 0; at < options.size(); ++at) {
        options[at].text = std::move(wholes[at]);
    }
}

/// "007", "1/2" and "12:30" parse as numbers, but how they are written is likely their point.
bool reads_as_number(const Option& answer) {
    const std::string& text = answer.text;
    const bool zero_padded = text.size() > 1 && text[0] == '0' && is_digit(text[1]);
    Remarks unheard;
    return read_number_key(text, unheard) && !contains(text, ":") &&
           (!contains(text, "/") || contains(text, "+/-")) && !zero_padded;
}

class RowReader {
public:
    RowReader(const AnswerCells& cells, const Header& header, Question& question, Remarks& remarks)
        : cells_(cells), header_(header), question_(question), remarks_(remarks),
          stated_(stated_kind(cells.type, remarks)) {}

    void read(const KeyHabit& habit) {
        const bool typed = stated_ && is_typed(*stated_);
        if (cells_.correct.empty() && (!typed || cells_.options.empty())) {
            remarks_.fail("The row has no right answer.");
        } else if (!cells_.options.empty() && !cells_.wrong.empty()) {
            remarks_.fail("The row has both options and wrong answers. Use one or the other.");
        } else if (cells_.options.empty()) {
            take_right_and_wrong();
        } else {
            take_options(habit);
        }
        if (!remarks_.fault.empty()) {
            return;
        }
        question_.kind = stated_ ? *stated_ : inferred_kind();
        if (is_typed(question_.kind)) {
            finish_typed();
        } else if (question_.kind == QuestionKind::true_false) {
            finish_true_false();
        } else {
            finish_choice();
        }
    }

private:
    void add(std::string_view text, bool correct, const AnswerCell& cell) {
        question_.options.push_back({std::string(text), correct, cell.feedback, cell.picture});
    }

    void take_right_and_wrong() {
        const bool many = stated_ == QuestionKind::multiple && cells_.correct.size() == 1;
        const bool typed = stated_ ? is_typed(*stated_) : cells_.wrong.empty();
        for (const AnswerCell& cell : cells_.correct) {
            for (const std::string_view text : listed(cell.text, many    ? "|;\n"
                                                                 : typed ? "|"
                                                                         : "")) {
                add(text, true, cell);
            }
        }
        for (const AnswerCell& cell : cells_.wrong) {
            add(cell.text, false, cell);
        }
        const std::string& key = cells_.correct.front().text;
        if (stated_ || !cells_.wrong.empty() ||
            !is_option_label(key, header_.count(Role::option))) {
            return;
        }
        if (header_.key_style == KeyStyle::position || header_.vendor != Vendor::none) {
            remarks_.fail("The right answer points at an option, but the row has none.");
        } else {
            remarks_.warn("The row has no options, so its right answer is one to type, although it "
                          "looks like an option's letter or position.");
        }
    }

    /// With no key, which only a typed question may lack, every option is accepted.
    void take_options(const KeyHabit& habit) {
        const bool all = cells_.correct.empty();
        if (!all && cells_.correct.front().text == "1" && header_.count(Role::correct) > 1 &&
            header_.count(Role::correct) == header_.count(Role::option)) {
            remarks_.fail("A 1 in one of several columns for right answers may be a tick or a "
                          "position. Name the right options in a single column.");
        }
        const Picks picks =
            all ? Picks()
                : habit.settle(cells_.readings, header_, cells_.correct.front().text, remarks_);
        for (const AnswerCell& cell : cells_.options) {
            add(cell.text, all || picks.contains(cell.index), cell);
        }
    }

    std::size_t count_right() const {
        return static_cast<std::size_t>(
            std::ranges::count(question_.options, true, &Option::correct));
    }

    /// Whether the options are one word for true and one for false, or just the right one of them.
    bool holds_truth(bool stated) const {
        const std::vector<Option>& options = question_.options;
        const std::optional<bool> first = truth_of(options.front().text, stated);
        return first && count_right() == 1 && options.front().picture.empty() &&
               (options.size() == 1 ||
                (options.size() == 2 && truth_of(options.back().text, stated) == !*first));
    }

    QuestionKind inferred_kind() const {
        const bool has_boards = !cells_.options.empty() || !cells_.wrong.empty();
        if (!has_boards && header_.vendor == Vendor::gimkit) {
            return QuestionKind::text;
        }
        if (holds_truth(false)) {
            return QuestionKind::true_false;
        }
        if (!has_boards) {
            const bool number = !cells_.tolerance.empty() ||
                                std::ranges::all_of(question_.options, reads_as_number);
            return number ? QuestionKind::number : QuestionKind::text;
        }
        const bool any_will_do = header_.vendor == Vendor::blooket_or_kahoot;
        std::set<std::string> rights;
        for (const Option& option : question_.options) {
            if (option.correct) {
                rights.insert(option.text + "\n" + option.picture);
            }
        }
        return rights.size() > 1 && !any_will_do ? QuestionKind::multiple : QuestionKind::single;
    }

    void finish_choice() {
        if (header_.vendor == Vendor::chalkade) {
            return;
        }
        drop_zero_decimals(question_.options);
        if (stated_ == QuestionKind::single && count_right() > 1) {
            remarks_.warn("The question has several right answers, and any one of them is "
                          "accepted. Set its type to “multiple” if all must be picked.");
        }
    }

    void finish_true_false() {
        if (!holds_truth(true)) {
            remarks_.fail("The answers of a true-or-false question must be true and false.");
            return;
        }
        const Option& first = question_.options.front();
        std::vector<Option> options =
            true_false_options(truth_of(first.text, true) == first.correct);
        for (const Option& option : question_.options) {
            options[truth_of(option.text, true) == true ? 0 : 1].feedback = option.feedback;
        }
        question_.options = std::move(options);
    }

    void finish_typed() {
        std::erase_if(question_.options, [](const Option& option) {
            return !option.correct && option.feedback.empty();
        });
        if (question_.kind == QuestionKind::text) {
            return;
        }
        for (const Option& option : question_.options) {
            const std::string text =
                cells_.tolerance.empty() ? option.text : option.text + " ± " + cells_.tolerance;
            if (const std::optional<NumberKey> key = read_number_key(text, remarks_)) {
                question_.numbers.push_back(
                    {key->value, key->tolerance, option.correct, option.feedback});
            } else {
                remarks_.fail(fmt::format("{} isn't a number.", in_quotes(text)));
            }
        }
        question_.options.clear();
    }

    const AnswerCells& cells_;
    const Header& header_;
    Question& question_;
    Remarks& remarks_;
    std::optional<QuestionKind> stated_;
};

} // namespace

void read_table_answers(const AnswerCells& cells, const Header& header, const KeyHabit& habit,
                        Question& question, Remarks& remarks) {
    RowReader(cells, header, question, remarks).read(habit);
}

} // namespace chalkade::importer
