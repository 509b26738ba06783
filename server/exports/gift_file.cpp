#include "common/core/text.hpp"
#include "server/exports/bank_head.hpp"
#include "server/exports/exports.hpp"
#include "server/import/question_source.hpp"
#include "server/pictures/base64.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace chalkade::exports {
namespace {

/// GIFT has no escape for a leading weight or markup tag, or for `->`. An invisible space breaks
/// them up, and importing drops it.
constexpr std::string_view invisible = "\u200B";

bool opens_with_markup_tag(std::string_view text) {
    const std::string start = fold_for_comparison(text.substr(0, text.find(']') + 1));
    return start == "[html]" || start == "[plain]" || start == "[markdown]" || start == "[moodle]";
}

std::string escaped(std::string_view text, bool typed = false) {
    std::string out(text.starts_with('%') || opens_with_markup_tag(text) ? invisible : "");
    for (const char character : text) {
        out += typed && character == '>' && out.ends_with('-') ? invisible : "";
        out += std::string_view(":#={}~\\\n").find(character) == text.npos ? "" : "\\";
        out += character == '\n' ? 'n' : character;
    }
    return out;
}

std::string answer_line(std::string_view sign, const std::string& text, std::string_view feedback) {
    return fmt::format("\t{}{}{}\n", sign, text, feedback.empty() ? "" : "#" + escaped(feedback));
}

std::string truth_line(const Question& question) {
    const bool truth = question.options[0].correct;
    const std::string& if_wrong = question.options[truth ? 1 : 0].feedback;
    const std::string& if_right = question.options[truth ? 0 : 1].feedback;
    return fmt::format("\t{}{}{}\n", truth ? "TRUE" : "FALSE",
                       if_wrong.empty() && if_right.empty() ? "" : "#" + escaped(if_wrong),
                       if_right.empty() ? "" : "#" + escaped(if_right));
}

std::string answer_lines(const Question& question) {
    if (question.kind == QuestionKind::true_false) {
        return truth_line(question);
    }
    std::string lines;
    for (const NumberKey& key : question.numbers) {
        const std::string margin = key.tolerance == 0 ? "" : ":" + exact_text(key.tolerance);
        lines +=
            answer_line(key.correct ? "=" : "=%0%", exact_text(key.value) + margin, key.feedback);
    }
    const auto rights = std::ranges::count(question.options, true, &Option::correct);
    bool has_right = false;
    for (const Option& option : question.options) {
        std::string sign = !option.correct ? "~" : has_right ? "~%100%" : "=";
        if (question.kind == QuestionKind::text) {
            sign = option.correct ? "=" : "=%0%";
        } else if (question.kind == QuestionKind::multiple) {
            sign = fmt::format("~%{:.7g}%",
                               option.correct ? 100.0 / static_cast<double>(rights) : -100);
        }
        has_right |= option.correct;
        lines += answer_line(sign, escaped(option.text, is_typed(question.kind)), option.feedback);
    }
    return lines;
}

/// Whether a `$CATEGORY:` line gives exactly this name back.
bool is_simple_category(const std::string& name) {
    return name != "top" && name.find_first_of("/$\n\xEF") == name.npos;
}

std::string category_line(std::string name) {
    for (std::size_t at = name.find(" / "); at != name.npos; at = name.find(" / ")) {
        name.replace(at, 3, "/");
    }
    return fmt::format("$CATEGORY: $course$/top{}{}\n\n", name.empty() ? "" : "/",
                       collapse_spaces(name));
}

std::string extras_line(const Question& question) {
    nlohmann::json extras = source_of(question);
    for (const char* held_by_gift : {"kind", "text", "answers", "explanation"}) {
        extras.erase(held_by_gift);
    }
    if (is_simple_category(question.category)) {
        extras.erase("category");
    }
    if (std::ranges::count(question.options, "", &Option::picture) < std::ssize(question.options)) {
        for (const Option& option : question.options) {
            extras["option_pictures"].push_back(option.picture);
        }
    }
    return extras.empty() ? ""
                          : fmt::format("{}{}\n", own_formats::gift_extras_mark, extras.dump());
}

} // namespace

std::string gift_file(const Bank& bank, const PictureFiles& pictures) {
    std::string file = fmt::format("{}{}\n\n", own_formats::gift_bank_mark, head_of(bank).dump());
    std::set<std::string> written;
    std::string category;
    for (const Question& question : bank.questions) {
        if (question.category != category) {
            category = question.category;
            file += category_line(category);
        }
        for (const std::string& id : picture_ids_of({&question, 1})) {
            if (written.insert(id).second) {
                file += fmt::format("{}{}\n", own_formats::gift_picture_mark,
                                    to_base64(pictures.at(id)));
            }
        }
        const std::string& why = question.explanation;
        file +=
            fmt::format("{}[plain]{} {{{}\n{}{}}}\n\n", extras_line(question),
                        escaped(question.text), question.kind == QuestionKind::number ? "#" : "",
                        answer_lines(question), why.empty() ? "" : "\t####" + escaped(why) + "\n");
    }
    return file;
}

} // namespace chalkade::exports
