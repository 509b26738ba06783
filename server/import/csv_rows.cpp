#include "server/import/csv_rows.hpp"

#include "common/core/text.hpp"
#include "server/import/plain_text.hpp"

#include <algorithm>

namespace chalkade::importer {
namespace {

/// As wide as a spreadsheet can be.
constexpr std::size_t most_columns = 16'384;
constexpr std::size_t buffer_step = 256 * std::size_t{1024};
constexpr unsigned char strict = CSV_STRICT | CSV_REPALL_NL;

struct Record {
    Row& row;
    bool ended = false;
};

void add_cell(Row& row, std::string_view cell) {
    if (row.cells.size() < most_columns) {
        row.cells.emplace_back(trim(cell));
    } else if (row.fault.empty() && !cell.empty()) {
        row.fault = "The row has more columns than a spreadsheet can hold.";
    }
}

void on_cell(void* text, std::size_t size, void* record) {
    add_cell(static_cast<Record*>(record)->row, {static_cast<const char*>(text), size});
}

void on_row_end(int /*terminator*/, void* record) {
    static_cast<Record*>(record)->ended = true;
}

/// The position just after the quotation mark that closes the one at the start of `text`.
std::size_t end_of_quotation(std::string_view text) {
    std::size_t at = text.find('"', 1);
    while (at != nowhere && text.substr(at).starts_with("\"\"")) {
        at = text.find('"', at + 2);
    }
    return at == nowhere ? nowhere : at + 1;
}

} // namespace

CsvRows::CsvRows(std::string_view text, char separator)
    : text_(text), rest_(text), separator_(separator) {
    csv_init(&parser_, strict);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
    csv_set_space_func(&parser_, [](unsigned char byte) { return byte == ' ' ? 1 : 0; });
    csv_set_blk_size(&parser_, buffer_step);
}

CsvRows::~CsvRows() {
    csv_free(&parser_);
}

bool CsvRows::next(Row& row) {
    for (; rest_.starts_with('\n'); rest_.remove_prefix(1)) {
        ++number_;
    }
    if (rest_.empty()) {
        return false;
    }
    row.number = ++number_;
    row.cells.clear();
    row.fault.clear();
    if (!read_strictly(row)) {
        row.cells.clear();
        read_line_as_typed(row);
    }
    return true;
}

void CsvRows::rewind() {
    rest_ = text_;
    number_ = 0;
}

bool CsvRows::read_strictly(Row& row) {
    Record record{row};
    const auto feed = [&](std::string_view bytes) {
        return csv_parse(&parser_, bytes.data(), bytes.size(), on_cell, on_row_end, &record) ==
               bytes.size();
    };
    for (std::string_view rest = rest_; !rest.empty() && feed(take_line(rest)) && feed("\n");) {
        if (record.ended) {
            rest_ = rest;
            return true;
        }
    }
    csv_fini(&parser_, nullptr, nullptr, nullptr);
    return false;
}

/// People type `5" nail` and `"Hello" means` with no thought of CSV. libcsv's lenient mode would
/// swallow the cells and rows that follow the second.
void CsvRows::read_line_as_typed(Row& row) {
    for (std::string_view line = take_line(rest_);;) {
        line.remove_prefix(std::min(line.find_first_not_of(' '), line.size()));
        const std::size_t quoted = line.starts_with('"') ? end_of_quotation(line) : 0;
        if (quoted == nowhere) {
            row.fault = "A quotation mark opens a cell, and none closes it.";
            return;
        }
        const std::size_t end = line.find(separator_, quoted);
        const std::string_view cell = trim(line.substr(0, end));
        if (quoted > 0 && cell.size() == quoted) {
            add_cell(row, replaced(cell.substr(1, quoted - 2), "\"\"", "\""));
        } else {
            add_cell(row, cell);
        }
        if (end == nowhere) {
            return;
        }
        line.remove_prefix(end + 1);
    }
}

} // namespace chalkade::importer
