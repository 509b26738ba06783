/// Compiles a folder of question tables into one graded bank, or a single table into a plain one,
/// with the importer that teachers' files go through. Anything that the importer would remark on
/// fails the build.

#include "server/files/files.hpp"
#include "server/import/import.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

namespace chalkade {
namespace {

namespace fs = std::filesystem;

/// A bank's categories come in the order of their first questions.
constexpr std::array<std::string_view, 3> subjects{"maths", "language", "nature"};
constexpr int highest_grade = 3;

struct Table {
    fs::path path;
    /// What each of its questions must have, in a graded bank.
    std::optional<int> grade;
};

Error fault(const fs::path& path, std::string_view trouble) {
    return {"bad_pack", fmt::format("{}: {}", path.string(), trouble)};
}

Result<std::vector<Table>> list_tables(const fs::path& folder) {
    std::vector<Table> tables;
    std::error_code error;
    for (const std::string_view subject : subjects) {
        for (int grade = 1; grade <= highest_grade; ++grade) {
            const fs::path path = folder / fmt::format("grade{}-{}.csv", grade, subject);
            if (fs::exists(path, error)) {
                tables.push_back({path, grade});
            }
        }
    }
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        if (entry.path().extension() == ".csv" &&
            std::ranges::count(tables, entry.path(), &Table::path) == 0) {
            return fault(entry.path(),
                         "The name must be grade<1|2|3>-<maths|language|nature>.csv.");
        }
    }
    if (tables.empty()) {
        return fault(folder, error ? error.message() : "The folder holds no question tables.");
    }
    return tables;
}

Result<std::vector<Question>> read_table(const Table& table) {
    const Result<std::string> content = read_file(table.path);
    if (!content) {
        return content.error();
    }
    Result<ImportReport> report = import_questions(*content, table.path.filename().string());
    if (!report) {
        return fault(table.path, report.error().message);
    }
    std::vector<std::string> troubles = report->warnings;
    for (const SkippedQuestion& skipped : report->skipped) {
        troubles.push_back(skipped.where + ": " + skipped.reason);
    }
    for (const Question& question : report->bank.questions) {
        if (table.grade && (question.grade != *table.grade || question.category.empty())) {
            troubles.push_back(fmt::format("“{}” needs a subject, and the grade {}.", question.text,
                                           *table.grade));
        }
    }
    if (!troubles.empty()) {
        return fault(table.path, fmt::format("\n  {}", fmt::join(troubles, "\n  ")));
    }
    return std::move(report->bank.questions);
}

Result<void> compile(const fs::path& source, Bank bank, const fs::path& output) {
    bank.graded = source.extension() != ".csv";
    const Result<std::vector<Table>> tables =
        bank.graded ? list_tables(source) : std::vector<Table>{{source}};
    if (!tables) {
        return tables.error();
    }
    for (const Table& table : *tables) {
        const Result<std::vector<Question>> questions = read_table(table);
        if (!questions) {
            return questions.error();
        }
        bank.questions.insert(bank.questions.end(), questions->begin(), questions->end());
    }
    return replace_file(output, as_text(encode_bank(bank)));
}

} // namespace
} // namespace chalkade

int main(int count, char** arguments) {
    if (count != 5) {
        fmt::print(stderr, "Usage: pack_compiler FOLDER|TABLE LANGUAGE TITLE OUTPUT\n");
        return 2;
    }
    const chalkade::Result<void> done = chalkade::compile(
        arguments[1], {.title = arguments[3], .language = arguments[2]}, arguments[4]);
    if (!done) {
        fmt::print(stderr, "{}\n", done.error().message);
        return 1;
    }
    return 0;
}
