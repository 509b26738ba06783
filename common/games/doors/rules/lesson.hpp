#pragma once

#include "common/games/doors/rules/tuning.hpp"
#include "common/games/doors/scene.hpp"
#include "common/sim/rules.hpp"

#include <cstdint>

namespace chalkade::doors {

/// What stays fixed through a match: the teacher's settings, the bank's outline and the tuning.
struct Lesson {
    const Tuning& tuning;
    BankOutline bank;
    /// The grade that starts at once, and is open whatever the child's progress; 0 for the hall.
    std::int32_t set_grade = 0;
    RuleSet rules = RuleSet::classic;
    bool child_chooses_rules = false;
    /// Under gentle rules, in percent.
    std::int32_t pass_mark = 0;
    /// The most doors in a run.
    std::int32_t run_length = doors_per_run;

    /// The grade on the bank's shelves.
    std::uint8_t shelf_grade(std::int32_t grade) const {
        return bank.graded ? static_cast<std::uint8_t>(grade) : 0;
    }
};

/// The game's settings, levels and result columns.
GameInfo describe_game();

Lesson read_lesson(const MatchSetup& setup, const Tuning& tuning);

} // namespace chalkade::doors
