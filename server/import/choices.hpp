#pragma once

#include "common/core/result.hpp"

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade {

/// What a teacher has settled about a file. Whatever is left empty is found from its content.
struct ImportChoices {
    /// "table", "flashcards", "gift" or "aiken".
    std::string format;
    /// Between a table's cells, or between a card's two sides.
    std::string separator;
    std::string card_separator;
    /// A card's second side is the question.
    bool swap_sides = false;
    /// The one sheet of a workbook to read.
    std::string sheet;
    /// The row with the columns' names, from 1; 0 for none.
    std::optional<std::size_t> header_row;
    /// What each column holds, from the left: `question`, `correct`, `ignore` and so on.
    std::vector<std::string> columns;
    /// How a right answer names an option: "text", "letter" or "position".
    std::string keys;
};

/// From the fields' names, as a query or a command line gives them: `columns` is a list with
/// commas, and a separator can be written `\t` or `\n`. Fails with `bad_request`.
Result<ImportChoices> parse_import_choices(const std::function<std::string(const char*)>& value_of);

/// How a file was read, as far as that could be made out.
struct ImportLayout {
    /// With everything filled in that applies to the format, or with a guess to start from.
    ImportChoices used;
    std::vector<std::string> sheets;

    struct Sample {
        std::size_t row = 0;
        std::vector<std::string> cells;
    };
    /// A table's header and first rows.
    std::vector<Sample> samples;
};

} // namespace chalkade
