#pragma once

#include "server/import/rows.hpp"

#include <csv.h>

#include <string_view>

namespace chalkade::importer {

inline constexpr std::string_view cell_separators = ",;\t|";

/// Whether spreadsheets write it between cells, with quotation marks where a cell holds it.
inline bool is_cell_separator(std::string_view text) {
    return text == "," || text == ";" || text == "\t";
}

/// The rows of a CSV text with `\n` line ends. A stray quotation mark spoils at most its own line.
class CsvRows final : public Rows {
public:
    /// `text` must outlive this.
    CsvRows(std::string_view text, char separator);
    CsvRows(const CsvRows&) = delete;
    CsvRows& operator=(const CsvRows&) = delete;
    ~CsvRows() override;

    bool next(Row& row) override;
    void rewind() override;

private:
    bool read_strictly(Row& row);
    void read_line_as_typed(Row& row);

    std::string_view text_;
    std::string_view rest_;
    char separator_;
    std::size_t number_ = 0;
    csv_parser parser_{};
};

} // namespace chalkade::importer
