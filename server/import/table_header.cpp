#include "server/import/table_header.hpp"

#include "common/core/text.hpp"
#include "server/import/gift.hpp"
#include "server/import/own_formats.hpp"
#include "server/import/plain_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

namespace chalkade::importer {
namespace {

constexpr std::size_t longest_name_bytes = 300;

/// As `keyword_of` spells them.
constexpr std::string_view position_names =
    "correctposition correctnumber correctanswernumber correctoptionnumber correctanswerno "
    "oigevastusenumber oigevastusenr";
constexpr std::string_view letter_names = "correctletter correctanswerletter oigevastusetaht";
constexpr std::string_view text_names = "correcttext correctanswertext oigevastusetekst";
constexpr std::string_view plural_names =
    "wronganswers incorrectanswers distractors valedvastused options choices answeroptions "
    "variandid valikud vastusevariandid";

constexpr std::array<std::pair<Role, std::string_view>, 26> names{{
    {Role::question, "question questions questiontext prompt task statement kusimus kusimused "
                     "kusimusetekst ulesanne vaide"},
    {Role::correct, "correct correctanswer correctanswers correctoption correctoptions "
                    "correctchoice right rightanswer rightanswers key answerkey acceptedanswer "
                    "acceptedanswers oige oigevastus oigedvastused oigevariant"},
    {Role::correct, position_names},
    {Role::correct, letter_names},
    {Role::correct, text_names},
    {Role::wrong, "wrong wronganswer wronganswers wrongoption incorrect incorrectanswer "
                  "incorrectanswers incorrectoption distractor distractors vale valevastus "
                  "valedvastused valevariant"},
    {Role::option, "option options choice choices answeroption answeroptions alternative variant "
                   "variandid valik valikud vastusevariant vastusevariandid"},
    {Role::answer, "answer answers vastus vastused"},
    {Role::correct_picture, "correctpicture correctimage oigepilt"},
    {Role::wrong_picture, "wrongpicture wrongimage valepilt"},
    {Role::option_picture, "optionpicture optionimage variandipilt"},
    {Role::option_feedback, "optionfeedback varianditagasiside"},
    {Role::type, "type kind questiontype tuup liik kusimusetuup kusimuseliik"},
    {Role::tolerance, "tolerance margin lubatudviga tolerants"},
    {Role::picture, "picture image imagelink imageurl pilt"},
    {Role::category, "subject category aine oppeaine kategooria"},
    {Role::topic, "topic teema"},
    {Role::skill, "skill oskus"},
    {Role::grade, "grade klass"},
    {Role::hint, "hint vihje"},
    {Role::explanation, "explanation answerexplanation feedback selgitus tagasiside"},
    {Role::read_aloud, "readaloud loeette ettelugemine"},
    {Role::generator, "generator generaator"},
    {Role::time_limit, "timelimit timeinseconds"},
    {Role::ignored, "no nr id number questionno questionnumber questionid jrk jrknr kusimusenr "
                    "time aeg points punktid difficulty raskus author autor source allikas"},
    {Role::ignored, "note notes remark remarks comment comments markus markused kommentaar"},
}};

Role role_named(std::string_view keyword) {
    static const std::map<std::string_view, Role> roles = [] {
        std::map<std::string_view, Role> all;
        for (const auto& [role, words] : names) {
            for (const std::string_view word : split(words, " ", nowhere)) {
                all.emplace(word, role);
            }
        }
        return all;
    }();
    const auto found = roles.find(keyword);
    return found == roles.end() ? Role::unknown : found->second;
}

bool comes_in_numbers(Role role) {
    return role == Role::answer || (role >= Role::correct && role <= Role::option_feedback);
}

/// Without the advice that templates add: "Answer 3 (Optional)", "Question - max 120 characters".
std::string keyword_of_name(std::string_view name) {
    const std::string plain = replaced(replaced(name, "（", "("), "）", ")");
    std::string kept;
    bool in_brackets = false;
    for (const char character : plain.substr(0, std::min(plain.find(" - "), plain.find(" – ")))) {
        in_brackets |= character == '(';
        if (!in_brackets) {
            kept += character;
        }
        in_brackets &= character != ')';
    }
    // "Question #" numbers the questions, while "Answer #2" is "Answer 2".
    return keyword_of(kept) + (trim(kept).ends_with('#') ? "no" : "");
}

/// Splits "option2", "optionb" or "2option" into the name and 2.
std::pair<std::string_view, std::size_t> split_index(std::string_view keyword) {
    const std::size_t first = std::min(keyword.find_first_not_of("0123456789"), keyword.size());
    const std::size_t end = keyword.find_last_not_of("0123456789") + 1;
    if (first > 0) {
        return {keyword.substr(first), parse_count(keyword.substr(0, first)).value_or(0)};
    }
    if (end < keyword.size()) {
        return {keyword.substr(0, end), parse_count(keyword.substr(end)).value_or(0)};
    }
    if (keyword.back() >= 'a' && keyword.back() <= 'p') {
        return {keyword.substr(0, keyword.size() - 1), keyword.back() - 'a' + 1};
    }
    return {keyword, 0};
}

Column read_column(const std::string& name, std::size_t cell) {
    Column column{.cell = cell};
    if (name.empty()) {
        return column;
    }
    column.role = Role::unknown;
    column.name = name.substr(0, longest_name_bytes);
    const std::string keyword = name.size() > longest_name_bytes ? "" : keyword_of_name(name);
    if (keyword.empty() || name.starts_with("//") || name.find_first_of("{}") != nowhere) {
        return column;
    }
    column.role = role_named(keyword);
    column.plural = is_among(keyword, plural_names);
    if (column.role == Role::unknown) {
        const auto [stem, index] = split_index(keyword);
        const Role role = stem.empty() ? Role::option : role_named(stem);
        if (index > 0 && index < 100 && comes_in_numbers(role)) {
            column.role = role == Role::answer ? Role::option : role;
            column.index = index;
        }
    }
    return column;
}

/// Gives "Answer" and "Topic" their meaning, and spreads a merged "Options" over its columns.
void settle_roles(std::vector<Column>& columns) {
    const auto has = [&](Role role) {
        return std::ranges::count(columns, role, &Column::role) > 0;
    };
    const Role answer = has(Role::correct) ? Role::option : Role::correct;
    const Role topic = !has(Role::category) ? Role::category
                       : has(Role::skill)   ? Role::ignored
                                            : Role::skill;
    std::map<Role, std::size_t> last_index;
    const Column* before = nullptr;
    for (Column& column : columns) {
        if (column.role == Role::unnamed && before != nullptr && before->plural) {
            column = {before->role, 0, column.cell, before->name, true};
        }
        column.role = column.role == Role::answer  ? answer
                      : column.role == Role::topic ? topic
                                                   : column.role;
        const bool taken = std::ranges::any_of(columns, [&](const Column& other) {
            return other.cell < column.cell && other.role == column.role &&
                   other.index == column.index;
        });
        std::size_t& last = last_index[column.role];
        // An unnumbered "Correct answer" comes before "Correct answer 2", wherever it stands.
        const bool one_is_free = std::ranges::none_of(columns, [&](const Column& other) {
            return other.role == column.role && other.index == 1;
        });
        if (column.index == 0 || taken) {
            column.index = one_is_free ? 1 : last + 1;
        }
        last = std::max(last, column.index);
        before = &column;
    }
}

void find_conventions(Header& header) {
    bool vendor_question = false;
    for (const Column& column : header.columns) {
        const std::string keyword = keyword_of_name(column.name);
        if (column.role == Role::question) {
            vendor_question = keyword == "questiontext" || contains(column.name, " - ");
        } else if (column.role != Role::correct) {
            continue;
        } else if (is_among(keyword, position_names) || contains(column.name, "#)")) {
            header.key_style = KeyStyle::position;
        } else if (is_among(keyword, letter_names)) {
            header.key_style = KeyStyle::letter;
        } else if (is_among(keyword, text_names)) {
            header.key_style = KeyStyle::text;
        }
    }
    if (vendor_question && header.count(Role::time_limit) > 0 && header.count(Role::option) > 0) {
        header.vendor = header.count(Role::type) > 0 ? Vendor::quizizz : Vendor::blooket_or_kahoot;
    }
}

} // namespace

std::size_t Header::count(Role role) const {
    return static_cast<std::size_t>(std::ranges::count(columns, role, &Column::role));
}

std::optional<Header> read_header(const Row& row) {
    std::vector<Column> columns;
    std::size_t known = 0;
    bool essential = false;
    for (std::size_t cell = 0; cell < std::min(row.cells.size(), most_named_columns); ++cell) {
        const Role role = columns.emplace_back(read_column(row.cells[cell], cell)).role;
        known += role < Role::ignored ? 1 : 0;
        essential |= role == Role::question || role == Role::correct || role == Role::answer;
    }
    if (known < 2 || !essential) {
        return std::nullopt;
    }
    settle_roles(columns);
    while (columns.back().role == Role::unnamed) {
        columns.pop_back();
    }
    Header header{.row = row.number, .width = columns.size(), .cells = row.cells.size()};
    for (Column& column : columns) {
        (column.role < Role::ignored ? header.columns : header.unread).push_back(std::move(column));
    }
    std::ranges::stable_sort(header.columns, {}, [](const Column& column) {
        return std::pair(column.role, column.index);
    });
    find_conventions(header);
    return header;
}

std::optional<Header> find_header(Rows& rows) {
    std::optional<Header> incomplete;
    bool from_gimkit = false;
    std::vector<std::string> bank_row;
    std::size_t above = 0;
    for (Row row; above++ < most_rows_above_header && rows.next(row);) {
        if (!row.cells.empty() && row.cells.front().starts_with(own_formats::sheet_mark)) {
            bank_row = row.cells;
            continue;
        }
        std::optional<Header> header = read_header(row);
        if (header && header->complete()) {
            header->vendor = from_gimkit ? Vendor::gimkit : header->vendor;
            header->vendor = bank_row.empty() ? header->vendor : Vendor::chalkade;
            header->bank_row = std::move(bank_row);
            return header;
        }
        if (!incomplete) {
            incomplete = std::move(header);
        }
        for (const std::string& cell : row.cells) {
            if (count_gift_answers(cell) > 0) {
                return std::nullopt;
            }
            from_gimkit |= cell.starts_with("Gimkit");
        }
    }
    return incomplete;
}

Result<void> check_header(const Header& header) {
    if (header.chosen && (header.count(Role::question) != 1 || header.count(Role::correct) == 0)) {
        return Error{"unreadable_file", "Choose one column for the question, and at least one for "
                                        "the right answer."};
    }
    const auto refusal = [&](std::string_view trouble) {
        return Error{"unreadable_file",
                     fmt::format("The table's header in row {} {}", header.row, trouble)};
    };
    if (header.count(Role::question) == 0) {
        return refusal("has no column for the question. Name that column “Question”.");
    }
    if (header.count(Role::question) > 1) {
        return refusal("has more than one column for the question. Rename all but one.");
    }
    if (header.count(Role::correct) == 0) {
        return refusal("has no column for the right answer. Name that column “Correct answer”.");
    }
    return {};
}

} // namespace chalkade::importer
