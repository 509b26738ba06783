#pragma once

#include "server/import/table_keys.hpp"

namespace chalkade::importer {

/// The cells of one row that decide its kind and its answers.
struct AnswerCells {
    std::vector<AnswerCell> correct;
    std::vector<AnswerCell> wrong;
    std::vector<AnswerCell> options;
    /// What `correct` says about `options`.
    KeyReadings readings;
    std::string type;
    std::string tolerance;
};

/// Sets the question's kind and its answers.
void read_table_answers(const AnswerCells& cells, const Header& header, const KeyHabit& habit,
                        Question& question, Remarks& remarks);

} // namespace chalkade::importer
