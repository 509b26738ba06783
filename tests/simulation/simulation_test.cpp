#include "tests/simulation/world/lesson.hpp"

#include <gtest/gtest.h>

#include <cstdint>

namespace chalkade::test {
namespace {

constexpr std::uint64_t seeds_per_part = 100;

/// In parts, so that they can run side by side.
class SimulatedLessons : public testing::TestWithParam<std::uint64_t> {};

TEST_P(SimulatedLessons, LoseAndDoubleNoAnswerAndAlwaysComeBack) {
    Happenings total;
    for (std::uint64_t seed = GetParam(); seed < GetParam() + seeds_per_part; ++seed) {
        const Result<Happenings> played = simulate_lesson(seed);
        ASSERT_TRUE(played) << played.error().message << " To see it again: ./dev soak 1 " << seed;
        for (const auto& [name, times] : *played) {
            total[name] += times;
        }
    }
    for (const char* wanted :
         {"answers in doors", "answers in bloom", "answers in pizza", "answers in hotel",
          "answers in quiz", "kills", "power cuts", "clean stops", "upgrades",
          "unsynced writes dropped", "failed writes", "disk stalls", "stalls", "half-open links",
          "duplicates", "hidden tabs", "reloaded pages", "changes of game"}) {
        EXPECT_GT(total[wanted], 0U) << wanted;
    }
}

INSTANTIATE_TEST_SUITE_P(FromSeed, SimulatedLessons, testing::Values(0, 100, 200),
                         testing::PrintToStringParamName());

TEST(TheSimulation, GivesTheSameLessonForTheSameSeed) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        const Result<Happenings> first = simulate_lesson(seed);
        const Result<Happenings> second = simulate_lesson(seed);
        ASSERT_TRUE(first && second);
        EXPECT_EQ(*first, *second);
    }
}

TEST(TheSimulation, NoticesAnAcknowledgementBeforeTheSync) {
    int lost = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const Result<Happenings> played = simulate_lesson(seed, {.early_replies = true});
        lost += !played && played.error().code == "lost" ? 1 : 0;
    }
    EXPECT_GT(lost, 0);
}

} // namespace
} // namespace chalkade::test
