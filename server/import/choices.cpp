#include "server/import/choices.hpp"

#include "server/import/plain_text.hpp"
#include "server/import/table_columns.hpp"

#include <fmt/format.h>

namespace chalkade {
namespace {

using namespace importer;

constexpr std::size_t longest_separator = 16;

Error unknown(std::string_view what, std::string_view value, std::string_view known) {
    return {"bad_request", fmt::format("The {} {} isn't one of: {}.", what, in_quotes(value),
                                       replaced(known, " ", ", "))};
}

std::string separator_in(std::string_view text) {
    return replaced(replaced(text, "\\t", "\t"), "\\n", "\n");
}

} // namespace

Result<ImportChoices>
parse_import_choices(const std::function<std::string(const char*)>& value_of) {
    ImportChoices choices{.format = value_of("format"),
                          .separator = separator_in(value_of("separator")),
                          .card_separator = separator_in(value_of("card_separator")),
                          .swap_sides = value_of("swap_sides") == "true",
                          .sheet = value_of("sheet"),
                          .header_row = parse_count(value_of("header_row")),
                          .keys = value_of("keys")};
    for (const auto& [field, known] :
         {std::pair("format", "table flashcards gift aiken"),
          std::pair("keys", "text letter position"), std::pair("swap_sides", "true false")}) {
        if (const std::string value = value_of(field); !value.empty() && !is_among(value, known)) {
            return unknown(field, value, known);
        }
    }
    if (!choices.header_row && !value_of("header_row").empty()) {
        return Error{"bad_request", "The header_row must be a row's number, or 0 for none."};
    }
    if (std::max(choices.separator.size(), choices.card_separator.size()) > longest_separator) {
        return Error{"bad_request",
                     fmt::format("A separator can have at most {} bytes.", longest_separator)};
    }
    if (const std::string list = value_of("columns"); !list.empty()) {
        for (const std::string_view name : split(list, ",", most_named_columns)) {
            if (!is_among(name, column_choices)) {
                return unknown("column", name, column_choices);
            }
            choices.columns.emplace_back(name);
        }
    }
    return choices;
}

} // namespace chalkade
