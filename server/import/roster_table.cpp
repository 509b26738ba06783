#include "common/core/limits.hpp"
#include "common/core/text.hpp"
#include "server/import/csv_rows.hpp"
#include "server/import/encoding.hpp"
#include "server/import/other_formats.hpp"
#include "server/import/plain_text.hpp"
#include "server/import/roster_parts.hpp"
#include "server/workbook/workbook.hpp"

#include <algorithm>
#include <utility>

namespace chalkade::importer {
namespace {

/// With room for titles and headings.
constexpr std::size_t most_rows = limits::pupils_per_class + 20;
/// One more than a whole class written on one line.
constexpr std::size_t most_cells = limits::pupils_per_class + 1;
constexpr std::size_t most_cell_characters = 120;

Error not_a_list() {
    return {"unsupported_format", "This file can't be read as a class list. Save it as XLSX or "
                                  "CSV, or copy the names and paste them."};
}

/// "12. Maria", "12) Maria", "12 Maria" and "• Maria" give "Maria". "2B" stays.
std::string_view without_list_mark(std::string_view cell) {
    const std::size_t digits = std::min(cell.find_first_not_of("0123456789"), cell.size());
    if (digits > 0 && digits <= 3) {
        const std::size_t name = cell.find_first_not_of(".):- ", digits);
        return name == nowhere                          ? ""
               : name > digits && !is_digit(cell[name]) ? cell.substr(name)
                                                        : cell;
    }
    for (const std::string_view bullet : {"- ", "* ", "•", "·", "– ", "\uF0B7"}) {
        if (cell.starts_with(bullet)) {
            return trim(cell.substr(bullet.size()));
        }
    }
    return cell;
}

std::string tidy_cell(std::string_view cell) {
    std::u32string points = to_code_points(tidy_text(shortened(cell, most_cell_characters)));
    // Address books and right-to-left systems wrap names in these unseen marks.
    std::erase_if(points, [](char32_t point) {
        return point != U'\n' && point != U'\t' && has_control_characters(to_utf8({&point, 1}));
    });
    return std::string(without_list_mark(collapse_spaces(to_utf8(points))));
}

/// False once there are too many rows.
bool add_row(RosterTable& table, RosterRow cells) {
    cells.resize(std::min(cells.size(), most_cells));
    std::ranges::transform(cells, cells.begin(), tidy_cell);
    while (!cells.empty() && cells.back().empty()) {
        cells.pop_back();
    }
    if (!cells.empty()) {
        table.rows.push_back(std::move(cells));
    }
    return table.rows.size() <= most_rows;
}

Result<RosterTable> read_sheet(const workbook::Sheet& sheet) {
    RosterTable table;
    workbook::SheetReader reader(sheet);
    for (;;) {
        workbook::SheetRow row;
        const Result<bool> more = reader.next(row);
        if (!more || !*more) {
            return more ? Result(std::move(table)) : more.error();
        }
        if (!add_row(table, std::move(row.cells))) {
            return roster_too_long();
        }
    }
}

/// The first sheet that holds anything.
Result<RosterTable> read_workbook_table(std::string_view content) {
    Result<unpack::Zip> zip = unpack::Zip::open(content);
    if (!zip || !workbook::is_workbook(*zip)) {
        return zip ? not_a_list() : zip.error();
    }
    Result<workbook::Workbook> book = workbook::Workbook::open(*std::move(zip));
    if (!book) {
        return book.error();
    }
    for (std::size_t place = 0; place < book->sheet_names().size(); ++place) {
        const Result<workbook::Sheet> sheet = book->sheet(place);
        Result<RosterTable> table = sheet ? read_sheet(*sheet) : sheet.error();
        if (!table || !table->rows.empty()) {
            return table;
        }
    }
    return RosterTable();
}

/// A lone comma with a space after it is that of "Tamm, Maria", and divides no cells.
char separator_of(std::string_view text) {
    if (contains(text, "\t") || contains(text, ";")) {
        return contains(text, "\t") ? '\t' : ';';
    }
    std::size_t lines = 0;
    std::size_t divided = 0;
    while (!text.empty()) {
        const std::string_view line = trim(take_line(text));
        const auto commas = std::ranges::count(line, ',');
        lines += commas > 0 ? 1 : 0;
        divided += commas > 1 || (commas == 1 && !contains(line, ", ")) ? 1 : 0;
    }
    return divided * 2 > lines ? ',' : '\t';
}

Result<RosterTable> read_text_table(std::string_view content) {
    const Result<DecodedText> decoded =
        refuse_by_signature(content) ? not_a_list() : decode_text(content);
    if (!decoded || refuse_by_opening(decoded->text)) {
        return not_a_list();
    }
    std::string_view text = decoded->text;
    // Excel's own note of the separator.
    if (text.starts_with("sep=")) {
        take_line(text);
    }
    RosterTable table{.encoding_guessed = !decoded->warning.empty()};
    CsvRows rows(text, separator_of(decoded->text));
    for (Row row; rows.next(row);) {
        if (!row.fault.empty()) {
            return Error{"bad_roster", "Line " + std::to_string(row.number) + ": " + row.fault};
        }
        if (!add_row(table, row.cells)) {
            return roster_too_long();
        }
    }
    return table;
}

} // namespace

Result<RosterTable> read_roster_table(std::string_view content) {
    return unpack::is_zip(content) ? read_workbook_table(content) : read_text_table(content);
}

} // namespace chalkade::importer
