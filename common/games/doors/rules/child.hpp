#pragma once

#include "common/core/random.hpp"
#include "common/games/doors/scene.hpp"

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

/// The private state of a match, which has one child.
namespace chalkade::doors {

inline constexpr std::size_t bonuses_remembered = 5;

/// What a child keeps between matches.
struct Progress {
    std::int32_t open_grades = 1;
    /// Bit `grade - 1`.
    std::int32_t passed_grades = 0;
    std::int32_t coins = 0;
    std::set<Item> owned;
    Outfit outfit;
    std::optional<RuleSet> chosen_rules;
    /// Of the latest completed classic runs, oldest first.
    std::vector<std::int32_t> bonuses;
};

struct Run {
    /// From 1; 0 before the first.
    std::int32_t number = 0;
    std::int32_t grade = 1;
    RuleSet rules = RuleSet::classic;
    std::vector<Door> doors;
    std::int32_t door = 0;
    std::int32_t lives = 0;
    std::int32_t bonus = 0;
    std::int32_t needed_to_pass = 0;
    /// The child has walked through the last door.
    bool completed = false;
    bool promoted = false;
    std::int32_t coins_earned = 0;
    std::vector<std::int32_t> earlier_bonuses;
};

struct Child {
    Random random;
    Phase phase = Phase::hall;
    std::uint32_t questions_asked = 0;
    Progress progress;
    Run run;
};

} // namespace chalkade::doors
