#include "server/import/table_row.hpp"

#include "common/core/limits.hpp"
#include "server/import/markup.hpp"
#include "server/import/plain_text.hpp"
#include "server/import/question_rules.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace chalkade::importer {
namespace {

std::string_view cell_under(const Row& row, const Column& column) {
    return column.cell < row.cells.size() ? row.cells[column.cell] : std::string_view();
}

bool has_stray_cell(const Row& row, const Header& header) {
    return row.cells.size() > header.width &&
           std::any_of(row.cells.begin() + static_cast<std::ptrdiff_t>(header.width),
                       row.cells.end(), [](const std::string& cell) { return !cell.empty(); });
}

/// An unquoted separator in a text pushes the later cells along, which empty ones can hide.
bool may_be_shifted(const Row& row, const Header& header) {
    if (row.cells.size() > header.cells && !row.cells[header.width - 1].empty()) {
        return true;
    }
    const Column& question = header.columns.front();
    const auto next = std::ranges::find(header.columns, question.cell + 1, &Column::cell);
    if (next == header.columns.end() || next->role > Role::option) {
        return false;
    }
    const std::string_view head = cell_under(row, question);
    const std::string_view tail = cell_under(row, *next);
    return !head.empty() && (is_letter(head.back()) || is_digit(head.back())) && tail.size() > 1 &&
           tail.ends_with('?') && !tail.starts_with('#');
}

class CellReader {
public:
    CellReader(const Row& row, const Header& header, Remarks& remarks)
        : row_(row), header_(header), remarks_(remarks) {}

    /// The first cell with this role that holds something.
    std::string text(Role role, Markup markup = Markup::unstated) {
        for (const Column& column : header_.columns) {
            if (column.role == role && !cell_under(row_, column).empty()) {
                return read(column, markup);
            }
        }
        return {};
    }

    /// Adds the pictures that lie in the row, but not in an answer's cell.
    void place_question_pictures(std::string& notation) {
        place_pictures(notation, [&](std::size_t cell) {
            const auto column = std::ranges::find(header_.columns, cell, &Column::cell);
            return column == header_.columns.end() || column->role == Role::question ||
                   column->role > Role::option_picture;
        });
    }

    std::vector<AnswerCell> answers(Role role, Role picture_role) {
        std::vector<AnswerCell> cells;
        bool plural = false;
        for (const Column& column : header_.columns) {
            const bool filled =
                !cell_under(row_, column).empty() ||
                std::ranges::count(row_.pictures, column.cell, &CellPicture::first) > 0;
            if ((column.role != role && column.role != picture_role) || !filled) {
                continue;
            }
            auto cell = std::ranges::find(cells, column.index, &AnswerCell::index);
            if (cell == cells.end()) {
                cell = cells.insert(cell, {.index = column.index});
            }
            take_answer(column, column.role == picture_role, *cell);
            plural |= column.plural;
        }
        for (const Column& column : header_.columns) {
            if (role == Role::option && column.role == Role::option_feedback) {
                const auto cell = std::ranges::find(cells, column.index, &AnswerCell::index);
                if (cell != cells.end()) {
                    cell->feedback = read(column, Markup::unstated);
                }
            }
        }
        std::ranges::stable_sort(cells, {}, &AnswerCell::index);
        return plural && cells.size() == 1 ? unlisted(cells.front()) : cells;
    }

private:
    using CellPicture = std::pair<std::size_t, FoundPicture>;

    template <typename Wanted>
    void place_pictures(std::string& notation, Wanted wanted) {
        const std::size_t since = remarks_.pictures.size();
        for (const auto& [cell, picture] : row_.pictures) {
            if (wanted(cell)) {
                remarks_.find_picture(picture);
            }
        }
        remarks_.place_pictures(since, notation);
    }

    void take_answer(const Column& column, bool is_picture, AnswerCell& cell) {
        const std::size_t since = remarks_.pictures.size();
        const std::string text = read(column, Markup::unstated);
        if (!is_picture) {
            cell.text = text;
        } else if (!text.empty()) {
            cell.picture += (cell.picture.empty() ? "" : " ") + text;
        }
        remarks_.place_pictures(since, cell.picture);
        place_pictures(cell.picture, [&](std::size_t place) { return place == column.cell; });
    }

    std::string read(const Column& column, Markup markup) {
        const std::string_view cell = cell_under(row_, column);
        markup = header_.vendor == Vendor::chalkade ? Markup::plain : markup;
        if (cell.starts_with('#') && is_among(cell, "#NAME? #REF! #VALUE! #DIV/0! #NUM! #N/A "
                                                    "#ERROR! #NIMI? #VIIDE! #VÄÄRTUS!")) {
            remarks_.warn(fmt::format("A cell holds the spreadsheet's error {}.", cell));
        }
        return readable_text(cell, markup, remarks_);
    }

    /// The answers that one cell under "Options" or "Wrong answers" lists.
    std::vector<AnswerCell> unlisted(const AnswerCell& list) {
        for (const std::string_view separator : {"|", "\n", ";", ","}) {
            if (!contains(list.text, separator) ||
                (separator == "," && !contains(list.text, ", "))) {
                continue;
            }
            if (separator == ",") {
                remarks_.warn("A list of answers was split at its commas. Put | between answers "
                              "that hold commas of their own.");
            }
            const std::string text = separator == "," ? replaced(list.text, ", ", "|")
                                                      : replaced(list.text, separator, "|");
            std::vector<AnswerCell> cells;
            for (const std::string_view piece : split(text, "|", limits::options_per_question)) {
                cells.push_back({cells.size() + 1, std::string(piece)});
            }
            std::erase_if(cells, [](const AnswerCell& cell) { return cell.text.empty(); });
            return cells;
        }
        if (contains(list.text, ",")) {
            remarks_.warn("A cell with commas but no spaces was read as one answer. Put | between "
                          "answers.");
        }
        return {list};
    }

    const Row& row_;
    const Header& header_;
    Remarks& remarks_;
};

/// Reads "2", "2.0", "Grade 2" and "2. klass".
std::uint8_t read_grade(std::string_view text, Remarks& remarks) {
    const std::string plain = with_ascii_digits(text);
    const std::string from_digit =
        plain.substr(std::min(plain.find_first_of("0123456789"), plain.size()));
    const std::size_t grade =
        parse_count(from_digit.substr(0, from_digit.find_first_not_of("0123456789"))).value_or(0);
    if (grade >= 1 && grade <= highest_grade) {
        return static_cast<std::uint8_t>(grade);
    }
    if (!text.empty()) {
        remarks.warn(fmt::format("The grade {} isn't a number from 1 to {}, and was left out.",
                                 in_quotes(text), highest_grade));
    }
    return 0;
}

bool read_yes_or_no(std::string_view text, Remarks& remarks) {
    const std::string word = keyword_of(text);
    if (is_among(word, "no n false 0 ei vaar")) {
        return false;
    }
    if (!text.empty() && !is_among(word, "yes y true 1 jah toene")) {
        remarks.warn(fmt::format(
            "{} under “Read aloud” is neither yes nor no, and was read as yes.", in_quotes(text)));
    }
    return true;
}

} // namespace

bool is_padding(const Row& row, const Header& header) {
    const auto unused = [&](const Column& column) {
        return column.role > Role::option_picture || cell_under(row, column).empty();
    };
    const bool instructions =
        cell_under(row, header.columns.front()).starts_with("Text of the question");
    if (instructions && header.vendor == Vendor::quizizz) {
        return true;
    }
    return row.fault.empty() && (std::ranges::all_of(row.cells, &std::string::empty) ||
                                 std::ranges::all_of(header.columns, unused));
}

TableRow read_table_row(const Row& row, const Header& header) {
    TableRow out{.number = row.number, .remarks = {.fault = row.fault}};
    if (has_stray_cell(row, header)) {
        out.remarks.fail("The row has more cells than the header has names. Name every column, and "
                         "put quotation marks round a text that holds the separator.");
    }
    if (!row.warning.empty()) {
        out.remarks.warn(row.warning);
    }
    const bool exact = header.vendor == Vendor::chalkade;
    if (!exact && may_be_shifted(row, header)) {
        out.remarks.warn("The cells may have slipped into the wrong columns. Put quotation marks "
                         "round a text that holds the separator.");
    }
    CellReader cells(row, header, out.remarks);
    std::string picture = cells.text(Role::picture, Markup::plain);
    std::string text = cells.text(Role::question);
    out.remarks.place_pictures(0, picture);
    cells.place_question_pictures(picture);
    out.question = {.text = std::move(text),
                    .picture = std::move(picture),
                    .category = cells.text(Role::category),
                    .skill = cells.text(Role::skill),
                    .grade = read_grade(cells.text(Role::grade), out.remarks),
                    .hint = cells.text(Role::hint),
                    .explanation = cells.text(Role::explanation),
                    .read_aloud = read_yes_or_no(cells.text(Role::read_aloud), out.remarks),
                    .generator = cells.text(Role::generator, Markup::plain)};
    if (!exact && is_among(ascii_lower(out.question.text), "total total: totals kokku kokku:") &&
        parse_number(cells.text(Role::correct).substr(0, limits::typed_answer_characters))) {
        out.remarks.fail("The row looks like a spreadsheet's totals, not a question.");
    }
    AnswerCells& answers = out.answers;
    answers = {.correct = cells.answers(Role::correct, Role::correct_picture),
               .wrong = cells.answers(Role::wrong, Role::wrong_picture),
               .options = cells.answers(Role::option, Role::option_picture),
               .type = cells.text(Role::type),
               .tolerance = cells.text(Role::tolerance)};
    if (std::max({answers.correct.size(), answers.wrong.size(), answers.options.size()}) >
        limits::options_per_question) {
        out.remarks.fail_too_many_answers();
    }
    if (!out.remarks.fault.empty()) {
        return {.number = row.number, .remarks = std::move(out.remarks)};
    }
    if (!answers.options.empty()) {
        answers.readings = read_keys(answers.correct, answers.options);
    }
    return out;
}

} // namespace chalkade::importer
