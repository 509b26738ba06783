#pragma once

#include "common/games/bloom/rules/tuning.hpp"
#include "common/games/bloom/scene.hpp"
#include "common/sim/rules.hpp"

#include <optional>
#include <vector>

namespace chalkade::bloom::rules {

struct Content {
    Tuning tuning;
    /// `level_count` of them.
    std::vector<Level> levels;
};

/// What the teacher has set. It stays the same throughout a match.
struct Lesson {
    const Content* content = nullptr;
    /// What starts at once, if anything.
    std::optional<RunKind> set_kind;
    std::int32_t set_level = 0;
    bool free_choice = true;
    bool onward = true;
    std::optional<Level> teacher_level;
    EquationDial dial = EquationDial::as_designed;
    Sharing sharing = Sharing::own;
    Slot seats = 1;
    /// Where the questions between waves come from; none when none are asked.
    std::vector<BankOutline::Shelf> shelves;
};

/// The least that the rules need of a level. The lint asks for much more, and may change.
bool playable(const Level& level);

GameInfo describe_game();
Lesson read_lesson(const MatchSetup& setup, const Content& content);

} // namespace chalkade::bloom::rules
