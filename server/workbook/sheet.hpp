#pragma once

#include "common/core/result.hpp"

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace chalkade::workbook {

/// What a workbook's cells refer to by number.
struct SharedParts {
    /// Every shared text, end to end, and where each one ends.
    std::string texts;
    std::vector<std::uint32_t> text_ends;
    /// For each cell style, its number format's place in `formats`.
    std::vector<std::uint32_t> styles;
    std::map<std::uint32_t, std::string> formats;
    bool counts_from_1904 = false;
};

/// A picture whose top left corner lies in a cell.
struct CellPicture {
    std::size_t cell = 0;
    std::shared_ptr<const std::string> content;
    std::string description;
};

struct Sheet {
    std::shared_ptr<const SharedParts> shared;
    std::string xml;
    /// By row number.
    std::map<std::size_t, std::vector<CellPicture>> pictures;
};

struct SheetRow {
    /// From 1.
    std::size_t number = 0;
    /// Up to the last one that holds something.
    std::vector<std::string> cells;
    bool has_date = false;
    /// A formula that no spreadsheet program has worked out yet.
    bool lacks_result = false;
    /// One that Excel placed in a cell, rather than over it.
    bool has_cell_picture = false;
    bool too_wide = false;
};

/// The rows that hold something, in order. The sheet must outlive this.
class SheetReader {
public:
    explicit SheetReader(const Sheet& sheet);
    ~SheetReader();

    /// False at the end. Fails with `file_too_large` or `unreadable_file`.
    Result<bool> next(SheetRow& row);

private:
    class Listener;
    std::unique_ptr<Listener> listener_;
};

} // namespace chalkade::workbook
