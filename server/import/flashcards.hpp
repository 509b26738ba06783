#pragma once

#include "server/import/collector.hpp"
#include "server/import/rows.hpp"

/// Flashcards. Each becomes a choice question, with wrong options from other cards.
namespace chalkade::importer {

/// One card a row, from its first two filled columns.
void read_card_rows(Rows& rows, const ImportChoices& choices, Collector& collector);

/// The choices must name both separators.
void read_card_text(std::string_view text, const ImportChoices& choices, Collector& collector);

} // namespace chalkade::importer
