#pragma once

#include "common/questions/bank.hpp"

#include <nlohmann/json_fwd.hpp>

/// Changes to a bank, as the editor's route takes them.
namespace chalkade {

/// Fails with `bad_bank` for an empty title.
Result<void> set_title(Bank& bank, std::string_view title);

struct EditedBank {
    Bank bank;
    /// For each splice, its questions as they are now held.
    std::vector<std::vector<Question>> inserted;
};

/// `changes` can set `title`, `language` and `graded`, and has `splices` to apply in order: each
/// takes `remove` questions out `at` a place from 0, and puts those of `insert` there. Fails with
/// `bad_request`, `bad_question`, `bad_bank`, `bad_grades` or `too_many_questions`.
Result<EditedBank> edit_bank(const Bank& bank, const nlohmann::json& changes);

} // namespace chalkade
