#pragma once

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
};

/// A table's rows in order, whatever kind of file holds them. Empty rows may be left out.
class Rows {
public:
    virtual ~Rows() = default;

    /// False at the end.
    virtual bool next(Row& row) = 0;
};

} // namespace chalkade::importer
