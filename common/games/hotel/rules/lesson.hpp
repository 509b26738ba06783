#pragma once

#include "common/games/hotel/rules/level.hpp"
#include "common/sim/rules.hpp"

namespace chalkade::hotel::rules {

/// What the teacher chose. It is the same for the whole match, and isn't saved with it.
struct Lesson {
    /// The shipped ones.
    const std::vector<Level>* levels = nullptr;
    /// Its number is `shipped_levels`.
    std::optional<Level> own_level;
    /// The one that everybody starts in. With none they start in the menu.
    std::optional<std::int32_t> set_level;
    /// Other levels than the set one can be played.
    bool onward = true;
    /// What questions are drawn from. Empty when they are off.
    std::vector<BankOutline::Shelf> shelves;
    std::uint64_t seed = 0;

    bool has_level(std::int32_t number) const;
    const Level& level(std::int32_t number) const;
};

GameInfo describe_game(const std::vector<Level>& levels);
Lesson read_lesson(const MatchSetup& setup, const std::vector<Level>& levels);

} // namespace chalkade::hotel::rules
