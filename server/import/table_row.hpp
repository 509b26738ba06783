#pragma once

#include "server/import/table_answers.hpp"

namespace chalkade::importer {

/// A row sorted by its header. Its answers wait until the whole table has been seen.
struct TableRow {
    std::size_t number = 0;
    /// All but the kind and the answers.
    Question question;
    AnswerCells answers;
    Remarks remarks;
};

/// Whether the row has nothing where a question or an answer would be, like the numbered rows that
/// fill out a template, or only a template's instructions.
bool is_padding(const Row& row, const Header& header);

TableRow read_table_row(const Row& row, const Header& header);

} // namespace chalkade::importer
