#pragma once

#include "common/games/pizza/rules/tuning.hpp"
#include "common/sim/rules.hpp"

#include <vector>

namespace chalkade::pizza::rules {

inline constexpr std::int32_t largest_squad = 4;
inline constexpr std::int32_t largest_swarm = 10'000;

/// What the teacher chose. It is the same for the whole match, and isn't saved with it.
struct Lesson {
    const Tuning* tuning = nullptr;
    bool starts_in_hall = true;
    std::int32_t squad_size = 1;
    std::int32_t choice_seconds = 0;
    /// 0 for ordinary runs.
    std::int32_t swarm = 0;
    /// What questions are drawn from. Empty when they are off.
    std::vector<BankOutline::Shelf> shelves;
};

GameInfo describe_game();
Lesson read_lesson(const MatchSetup& setup, const Tuning& tuning);

} // namespace chalkade::pizza::rules
