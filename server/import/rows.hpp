#pragma once

#include "server/import/remarks.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace chalkade::importer {

struct Row {
    /// From 1, as a spreadsheet shows it.
    std::size_t number = 0;
    /// Trimmed.
    std::vector<std::string> cells;
    /// Why the cells can't be trusted, or empty.
    std::string fault;
    std::string warning;
    /// Each with the place of the cell that it lies in.
    std::vector<std::pair<std::size_t, FoundPicture>> pictures;
};

/// A table's rows in order, whatever kind of file holds them. Empty rows may be left out.
class Rows {
public:
    virtual ~Rows() = default;

    /// False at the end.
    virtual bool next(Row& row) = 0;
    /// Goes back to before the first row.
    virtual void rewind() = 0;
    /// As the report names it.
    virtual std::string place_of(std::size_t row) const { return "row " + std::to_string(row); }
};

} // namespace chalkade::importer
