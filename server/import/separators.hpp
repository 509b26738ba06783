#pragma once

#include "server/import/choices.hpp"

/// Finds how a text with no header is divided, from its first part.
namespace chalkade::importer {

struct Separators {
    /// "flashcards", or "table" where most rows have more than two cells.
    std::string format;
    std::string within;
    std::string between;
    /// Another separator that would also give two sides, or empty.
    std::string rival;
};

/// Keeps to the format and the separators that are already chosen.
std::optional<Separators> find_separators(std::string_view text, const ImportChoices& choices);

/// "a tab", or the separator in quotation marks.
std::string name_of_separator(std::string_view separator);

} // namespace chalkade::importer
