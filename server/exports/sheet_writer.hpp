#pragma once

#include "common/core/result.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace chalkade::exports {

struct SheetColumn {
    std::string name;
    /// In characters.
    double width = 18;
};

struct SheetPicture {
    /// Among `SheetTable::rows`.
    std::size_t row = 0;
    std::size_t column = 0;
    std::string_view content;
    int width = 0;
    int height = 0;
};

struct SheetTable {
    std::string name;
    /// A quiet row above the header, or empty.
    std::vector<std::string> preface;
    std::vector<SheetColumn> columns;
    std::vector<std::vector<std::string>> rows;
    std::vector<SheetPicture> pictures;
};

/// A workbook of one sheet. Every cell is text, also those typed in later, so nothing is run as a
/// formula or turned into a date.
Result<std::string> write_workbook(const SheetTable& table);

} // namespace chalkade::exports
