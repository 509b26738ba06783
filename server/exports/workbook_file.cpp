#include "common/core/limits.hpp"
#include "server/exports/exports.hpp"
#include "server/exports/sheet_writer.hpp"
#include "server/import/own_formats.hpp"
#include "server/import/question_source.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace chalkade::exports {
namespace {

std::vector<Option> answers_of(const Question& question) {
    std::vector<Option> answers = question.options;
    for (const NumberKey& key : question.numbers) {
        const std::string margin = key.tolerance == 0 ? "" : " ± " + exact_text(key.tolerance);
        answers.push_back({exact_text(key.value) + margin, key.correct, key.feedback});
    }
    return answers;
}

/// Every column that any bank could need, in order.
std::vector<SheetColumn> all_columns() {
    std::vector<SheetColumn> columns{{"Question", 48}, {"Type", 12}};
    const auto add_numbered = [&](std::string_view name) {
        for (std::size_t number = 1; number <= limits::options_per_question; ++number) {
            columns.push_back({fmt::format("{} {}", name, number)});
        }
    };
    add_numbered("Option");
    columns.insert(columns.end(), {{"Correct position", 16},
                                   {"Explanation", 36},
                                   {"Hint", 28},
                                   {"Subject"},
                                   {"Skill"},
                                   {"Grade", 8},
                                   {"Picture", 20}});
    add_numbered("Option picture");
    add_numbered("Option feedback");
    columns.insert(columns.end(), {{"Read aloud", 12}, {"Generator", 24}});
    return columns;
}

/// Under `all_columns`.
std::vector<std::string> cells_of(const Question& question) {
    std::vector<Option> answers = answers_of(question);
    answers.resize(limits::options_per_question);
    std::vector<std::string> cells{question.text, std::string(kind_name(question.kind))};
    const auto add_each = [&](std::string Option::*field) {
        for (const Option& answer : answers) {
            cells.push_back(answer.*field);
        }
    };
    std::vector<std::size_t> positions;
    for (std::size_t at = 0; at < answers.size(); ++at) {
        if (answers[at].correct) {
            positions.push_back(at + 1);
        }
    }
    add_each(&Option::text);
    cells.insert(cells.end(),
                 {fmt::format("{}", fmt::join(positions, ", ")), question.explanation,
                  question.hint, question.category, question.skill,
                  question.grade == 0 ? "" : std::to_string(question.grade), question.picture});
    add_each(&Option::picture);
    add_each(&Option::feedback);
    cells.insert(cells.end(), {question.read_aloud ? "" : "no", question.generator});
    return cells;
}

void drop_empty_columns(SheetTable& table) {
    constexpr std::array<std::string_view, 8> always{
        "Question",         "Type",        "Option 1", "Option 2",
        "Correct position", "Explanation", "Subject",  "Skill"};
    for (auto column = std::ssize(table.columns); column-- > 0;) {
        const auto empty = [&](const std::vector<std::string>& row) {
            return row.begin()[column].empty();
        };
        if (std::ranges::count(always, table.columns.begin()[column].name) == 0 &&
            std::ranges::all_of(table.rows, empty)) {
            table.columns.erase(table.columns.begin() + column);
            for (std::vector<std::string>& row : table.rows) {
                row.erase(row.begin() + column);
            }
        }
    }
}

/// The library holds a copy for each showing, so past a point a picture is shown only once.
void show_pictures(SheetTable& table, const PictureFiles& pictures) {
    std::set<std::string> shown;
    std::size_t bytes = 0;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        for (std::size_t column = 0; column < table.columns.size(); ++column) {
            if (table.columns[column].name.find("icture") == std::string::npos) {
                continue;
            }
            for (const PictureFile& file : picture_files_in(table.rows[row][column])) {
                const std::string& content = pictures.at(file.id);
                bytes += content.size();
                if (shown.insert(file.id).second || bytes < limits::picture_bytes_per_bank) {
                    table.pictures.push_back({row, column, content, file.width, file.height});
                }
            }
        }
    }
}

} // namespace

Result<std::string> workbook_file(const Bank& bank, const PictureFiles& pictures) {
    SheetTable table{"Questions",
                     {fmt::format("{}{}", own_formats::sheet_mark, own_formats::version),
                      bank.title, bank.language, bank.graded ? "graded" : ""},
                     all_columns()};
    for (const Question& question : bank.questions) {
        table.rows.push_back(cells_of(question));
    }
    drop_empty_columns(table);
    show_pictures(table, pictures);
    return write_workbook(table);
}

} // namespace chalkade::exports
