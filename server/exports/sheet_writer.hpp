#pragma once

#include "common/core/result.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade::exports {

inline constexpr const char* workbook_type =
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

struct SheetColumn {
    enum class Holds : std::uint8_t {
        text,
        /// Whole numbers that the program worked out. Any other cell among them stays text.
        number,
        /// Likewise, from 0 to 100, shaded from weak to secure.
        mastery,
    };

    std::string name;
    /// In characters.
    double width = 18;
    Holds holds = Holds::text;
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
/// A workbook to read, not to fill in: a sheet for each table, with filters and its first column
/// held in view. No cell is a formula.
Result<std::string> write_report_workbook(const std::vector<SheetTable>& tables);

} // namespace chalkade::exports
