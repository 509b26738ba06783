// With no talents. A long sweep prints the figures that the manual gives.
#include "tests/common/games/pizza/ritual/ritual.hpp"
#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

#include <iostream>

namespace chalkade::pizza {
namespace {

struct Sweep {
    int runs = 0;
    /// By the minute of the fall, from 0; the last counts wins.
    std::array<int, 6> ends{};
    int hurt = 0;
    std::int32_t longest = 0;
};

Sweep sweep(BotSkill skill) {
    Sweep all;
    const std::uint64_t seeds = std::min<std::uint64_t>(test::seed_count(24), 300);
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
        Ritual ritual({.seed = seed, .quiet = false});
        bool hurt = false;
        ritual.let_bots_play(skill, run_steps, [&] { hurt = hurt || ritual.life().health < 5; });
        const std::int32_t seconds = ritual.world().step / steps_per_second;
        ++all.runs;
        ++all.ends[ritual.squad.phase == Phase::won ? 5 : std::min(seconds / 60, 4)];
        all.hurt += hurt ? 1 : 0;
        all.longest = std::max(all.longest, seconds);
    }
    std::cout << all.runs
              << " runs; falls by minute, then wins: " << testing::PrintToString(all.ends)
              << "; hurt in " << all.hurt << "; longest " << all.longest << " s\n";
    return all;
}

TEST(PizzaBalance, StandingStillDiesWithinNinetySeconds) {
    EXPECT_LT(sweep(BotSkill::idle).longest, 90);
}

TEST(PizzaBalance, TheNoviceUsuallyFallsInMinutesTwoToFour) {
    const Sweep novice = sweep(BotSkill::novice);

    EXPECT_GE(novice.ends[1] + novice.ends[2] + novice.ends[3], novice.runs * 3 / 4);
}

TEST(PizzaBalance, TheExpertWinsMostSeedsButTakesDamage) {
    const Sweep expert = sweep(BotSkill::expert);

    EXPECT_GE(expert.ends[5], expert.runs * 2 / 3);
    EXPECT_GE(expert.hurt, expert.runs * 3 / 4);
}

} // namespace
} // namespace chalkade::pizza
