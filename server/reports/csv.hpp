#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace chalkade::reports {

/// Writes RFC 4180 for a spreadsheet: UTF-8 behind a byte order mark, and no cell that could run as
/// a formula. Such a cell gets a leading apostrophe; a number such as -5 stays as it is.
class CsvWriter {
public:
    explicit CsvWriter(char separator = ',') : separator_(separator) {}

    void add_row(const std::vector<std::string>& cells);
    std::string finish() && { return std::move(text_); }

private:
    void add_cell(std::string_view cell);

    char separator_;
    std::string text_ = "\xEF\xBB\xBF";
};

} // namespace chalkade::reports
