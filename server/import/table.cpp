#include "server/import/table.hpp"

#include "common/core/limits.hpp"
#include "server/import/own_formats.hpp"
#include "server/import/plain_text.hpp"
#include "server/import/table_row.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace chalkade::importer {
namespace {

bool is_filled(const Row& row, std::size_t cell) {
    return cell < row.cells.size() && !row.cells[cell].empty();
}

/// Sorting a sheet can move its header down, so what stands above it isn't always a title.
bool looks_like_a_question(const Row& row, const Header& header) {
    const auto filled =
        static_cast<std::size_t>(std::ranges::count_if(header.columns, [&](const Column& column) {
            return column.role <= Role::option && is_filled(row, column.cell);
        }));
    const std::size_t question = header.columns.front().cell;
    return is_filled(row, question) &&
           (filled > 2 || (filled == 2 && row.cells[question].ends_with('?')));
}

/// Leaving out a column of notes is harmless; leaving out one of answers changes the questions.
bool may_hold_answers(const Column& column, const Header& header) {
    if (column.role == Role::unnamed) {
        return std::ranges::any_of(header.columns,
                                   [&](const Column& other) { return other.cell < column.cell; });
    }
    const std::string name = keyword_of(column.name);
    const auto holds = [&](const char* part) { return contains(name, part); };
    return column.role == Role::unknown &&
           (header.count(Role::wrong) + header.count(Role::option) == 0 ||
            (!name.empty() && is_digit(name.back())) ||
            std::ranges::any_of(std::array{"answ", "wrong", "correct", "option", "choice", "vastus",
                                           "vale", "oige", "variant"},
                                holds));
}

/// The rows under one header. They share a habit of naming the right answer.
class Section {
public:
    explicit Section(Header header) : header_(std::move(header)) {
        std::ranges::copy_if(
            header_.unread, std::back_inserter(doubtful_),
            [&](const Column& column) { return may_hold_answers(column, header_); });
    }

    const Header& header() const { return header_; }

    void take(const Row& row, Collector& collector) {
        std::erase_if(doubtful_, [&](const Column& column) {
            if (is_filled(row, column.cell)) {
                collector.warn("",
                               fmt::format("Column {} was left out, because {}.", column.cell + 1,
                                           column.name.empty()
                                               ? "it has no name"
                                               : in_quotes(column.name) + " isn't a known name"));
            }
            return is_filled(row, column.cell);
        });
        const AnswerCells& answers = rows_.emplace_back(read_table_row(row, header_)).answers;
        if (!answers.correct.empty() && !answers.options.empty()) {
            habit_.observe(answers.readings, answers.correct.front().text,
                           answers.options.back().index);
        }
    }

    void finish(const Rows& rows, Collector& collector) {
        for (TableRow& row : rows_) {
            if (row.remarks.fault.empty()) {
                read_table_answers(row.answers, header_, habit_, row.question, row.remarks);
            }
            collector.add(rows.place_of(row.number), std::move(row.question),
                          std::move(row.remarks));
        }
    }

private:
    Header header_;
    /// Unread columns that deserve a warning if anything is found in them.
    std::vector<Column> doubtful_;
    std::vector<TableRow> rows_;
    KeyHabit habit_;
};

bool same_columns(const Header& one, const Header& other) {
    return std::ranges::equal(one.columns, other.columns, [](const Column& a, const Column& b) {
        return a.role == b.role && a.cell == b.cell && a.index == b.index;
    });
}

Result<void> describe_bank(const Header& header, Collector& collector) {
    std::vector<std::string> cells = header.bank_row;
    if (cells.empty()) {
        return {};
    }
    cells.resize(4);
    return collector.describe(
        parse_count(cells[0].substr(own_formats::sheet_mark.size())).value_or(0),
        {.title = cells[1], .language = cells[2], .graded = cells[3] == "graded"});
}

} // namespace

Result<void> read_table(Rows& rows, const Header& header, Collector& collector) {
    if (Result<void> usable = check_header(header); !usable) {
        return usable;
    }
    if (Result<void> known = describe_bank(header, collector); !known) {
        return known;
    }
    Section section(header);
    std::size_t questions = 0;
    std::size_t headers = 0;
    for (Row row; rows.next(row);) {
        if (row.number < header.row && header.vendor != Vendor::chalkade &&
            looks_like_a_question(row, header)) {
            collector.add(rows.place_of(row.number), {},
                          {.fault = "The row is above the header. If it is a question, move it "
                                    "below."});
        }
        if (row.number <= header.row || is_padding(row, section.header())) {
            continue;
        }
        const bool settled = header.chosen || header.vendor == Vendor::chalkade;
        std::optional<Header> another = settled ? std::nullopt : read_header(row);
        const bool is_header = another && check_header(*another);
        if (++(is_header ? headers : questions) > limits::questions_per_bank) {
            return too_many_questions();
        }
        if (!is_header) {
            section.take(row, collector);
        } else if (!same_columns(*another, section.header())) {
            collector.warn(rows.place_of(row.number),
                           "This row was read as a new header for the rows "
                           "below it.");
            section.finish(rows, collector);
            section = Section(std::move(*another));
        }
    }
    section.finish(rows, collector);
    return {};
}

} // namespace chalkade::importer
