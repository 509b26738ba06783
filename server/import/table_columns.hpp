#pragma once

#include "server/import/choices.hpp"
#include "server/import/table_header.hpp"

/// A table's columns as the teacher sees and chooses them.
namespace chalkade::importer {

/// In the order of `Role`, with "ignore" for all that isn't read.
inline constexpr std::string_view column_choices =
    "question correct wrong option correct_picture wrong_picture option_picture option_feedback "
    "type tolerance picture category skill grade hint explanation read_aloud generator ignore";

/// The header that is found among the rows, as the choices amend it. Nothing if there is none.
std::optional<Header> choose_header(Rows& rows, const ImportChoices& choices);

/// Fills in the layout's columns and samples. With no header, the columns are a guess.
void describe_table(Rows& rows, const std::optional<Header>& header, ImportLayout& layout);

/// For a table whose columns have no known names.
Error columns_unknown();

} // namespace chalkade::importer
