#include "common/games/bloom/maths/report.hpp"
#include "common/games/bloom/maths/slips.hpp"
#include "tests/common/games/bloom/maths/numbers.hpp"
#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

namespace chalkade::bloom {
namespace {

using Slips = std::vector<Slip>;

/// y = 2x − 6, which meets the x-axis at 3.
constexpr Point tower{5, 4};
constexpr Point target{7, 8};

Slips slips_of(const Task& task, const Reply& reply) {
    const Judgement judgement = judge(task, reply).value();
    EXPECT_FALSE(judgement.correct);
    return judgement.slips;
}

TEST(Slips, EachIsRecognisedInAFormula) {
    const Task task = posed(AimMode::write, tower, target);
    EXPECT_EQ(slips_of(task, Line{-6, 2}), Slips{Slip::a_and_b_swapped});
    EXPECT_EQ(slips_of(task, Line{-2, -6}), Slips{Slip::slope_sign});
    EXPECT_EQ(slips_of(task, Line{over(1, 2), -6}), Slips{Slip::run_over_rise});
    EXPECT_EQ(slips_of(task, Line{2, 6}), Slips{Slip::b_sign});
    EXPECT_EQ(slips_of(task, Line{2, 3}), Slips{Slip::x_intercept_for_b});
    EXPECT_EQ(slips_of(task, Line{2, 4}), Slips{Slip::tower_height_for_b});
    EXPECT_EQ(slips_of(task, Line{over(1, 2), 3}), Slips{Slip::x_and_y_swapped});
    EXPECT_EQ(slips_of(task, Line{2, -5}), Slips{});
}

TEST(Slips, AWrongSlopeIsRecognisedWhenBWasThenWorkedOutFromIt) {
    const Task task = posed(AimMode::adjust, tower, target);
    EXPECT_EQ(slips_of(task, Line{-2, 14}), Slips{Slip::slope_sign});
    EXPECT_EQ(slips_of(task, Line{-2, 22}), Slips{Slip::slope_sign});
    EXPECT_EQ(slips_of(task, Line{over(1, 2), over(3, 2)}), Slips{Slip::run_over_rise});
}

TEST(Slips, EveryOneThatFitsIsRecorded) {
    EXPECT_EQ(slips_of(posed(AimMode::write, {4, 2}, {5, 3}), Line{1, 2}),
              (Slips{Slip::b_sign, Slip::x_intercept_for_b, Slip::tower_height_for_b,
                     Slip::x_and_y_swapped}));
}

TEST(Slips, TwoTogetherExplainWhatNeitherDoesAlone) {
    const Task task = posed(AimMode::write, tower, target);
    EXPECT_EQ(slips_of(task, Line{-2, 6}), (Slips{Slip::slope_sign, Slip::b_sign}));
    EXPECT_EQ(slips_of(task, Line{over(-1, 2), -6}),
              (Slips{Slip::slope_sign, Slip::run_over_rise}));
}

TEST(Slips, TheyAreRecognisedInATable) {
    const Task task = posed(AimMode::table, tower, target);
    ASSERT_EQ(task.xs, (std::vector{0, 5, 6, 7}));
    EXPECT_EQ(slips_of(task, FillTable{{14, 4, 2, 0}}), Slips{Slip::slope_sign});
    EXPECT_EQ(slips_of(task, FillTable{{4, 14, 16, 18}}), Slips{Slip::tower_height_for_b});
    EXPECT_EQ(slips_of(task, FillTable{{14, 4, 2, 8}}), Slips{Slip::slope_sign});
    EXPECT_EQ(slips_of(task, FillTable{{6, 4, 6, 8}}), Slips{Slip::b_sign});
    EXPECT_EQ(slips_of(task, FillTable{{3, 4, 6, 8}}), Slips{Slip::x_intercept_for_b});
    EXPECT_EQ(slips_of(task, FillTable{{-6, 4, 7, 8}}), Slips{});
}

TEST(Slips, TheyAreRecognisedInAPoint) {
    const Task spot = pose_coordinates(tower, target, false);
    EXPECT_EQ(slips_of(spot, ExactPoint{8, 7}), Slips{Slip::x_and_y_swapped});
    EXPECT_EQ(slips_of(spot, ExactPoint{7, 7}), Slips{});

    // 2x − 6 = 2.
    const Task trap = pose_solve(tower, {2, -6}, Stretch{{0, 2}, {9, 2}}).value();
    EXPECT_EQ(slips_of(trap, ExactPoint{2, 4}), Slips{Slip::x_and_y_swapped});
    EXPECT_EQ(slips_of(trap, ExactPoint{-2, 2}), Slips{Slip::b_sign});
    EXPECT_EQ(slips_of(trap, ExactPoint{-4, 2}), Slips{Slip::slope_sign});
    EXPECT_EQ(slips_of(trap, ExactPoint{16, 2}), Slips{Slip::run_over_rise});
}

TEST(Slips, OneThatChangesNothingLeadsNowhere) {
    EXPECT_FALSE(slipped_reply(pose_coordinates(tower, {3, 3}, false), Slip::x_and_y_swapped));
    EXPECT_FALSE(slipped_reply(posed(AimMode::write, {1, 1}, {2, 2}), Slip::run_over_rise));
    EXPECT_FALSE(slipped_reply(posed(AimMode::write, {1, 1}, {2, 2}), Slip::b_sign));
    EXPECT_FALSE(slipped_reply(posed(AimMode::write, {1, 3}, {2, 3}), Slip::slope_sign));
    EXPECT_FALSE(slipped_reply(posed(AimMode::given, tower, target), Slip::slope_sign));
}

std::vector<Task> tasks_of_every_skill(Point from, Point to) {
    std::vector<Task> tasks{pose_coordinates(from, to, false)};
    for (const AimMode mode : {AimMode::adjust, AimMode::table, AimMode::write}) {
        tasks.push_back(posed(mode, from, to));
    }
    for (const CardPrompt prompt :
         {CardPrompt::slope, CardPrompt::graph, CardPrompt::table, CardPrompt::sentence}) {
        tasks.push_back(posed(AimMode::cards, from, to, prompt));
    }
    const Line line = line_through(from, to).value();
    tasks.push_back(pose_solve(from, line, Stretch{to, {to.x, to.y + 3}}).value());
    tasks.push_back(pose_solve(from, line, Line{9, to.y - 9 * to.x}).value());
    return tasks;
}

TEST(Slips, ASlippedReplyIsWrongAndIsBlamedOnItsSlip) {
    std::set<Slip> seen;
    for (std::uint64_t seed = 0; seed < test::seed_count(60); ++seed) {
        Random random(seed);
        const Point from{random.between(-6, 6), random.between(-6, 6)};
        const Point to{from.x - random.between(1, 4), from.y + random.between(-4, 4)};
        for (const Task& task : tasks_of_every_skill(from, to)) {
            for (const Slip slip : every_slip) {
                if (const std::optional<Reply> reply = slipped_reply(task, slip)) {
                    const Slips slips = slips_of(task, *reply);
                    ASSERT_EQ(std::count(slips.begin(), slips.end(), slip), 1) << seed;
                    seen.insert(slip);
                }
            }
        }
    }
    EXPECT_EQ(seen.size(), 7U);
}

TEST(Attempts, AWrongFormulaIsReportedWithItsSlipsAndPlot) {
    const Attempt attempt =
        attempt_at(posed(AimMode::adjust, tower, target), Line{-2, 6}, {-10, -2}).value();

    EXPECT_EQ(attempt.question,
              "Adjust a and b to get the line from the tower at (5, 4) through (7, 8).");
    EXPECT_EQ(attempt.answer, "y = −2x + 6");
    EXPECT_EQ(attempt.expected, "y = 2x − 6");
    EXPECT_EQ(attempt.misconception, "slope_sign | b_sign");
    EXPECT_FALSE(attempt.correct);
    EXPECT_TRUE(attempt.assisted);
    EXPECT_FALSE(attempt.question_index);
    const Plot plot{-10,
                    10,
                    -2,
                    10,
                    {Plot::Point{5, 4}, Plot::Point{7, 8}},
                    Plot::Line{2, -6},
                    {Plot::Line{-2, 6}}};
    EXPECT_EQ(attempt.plot, plot);
}

TEST(Attempts, ATableIsPlottedAsPointsAndASpotIsNotGivenAway) {
    const Attempt table =
        attempt_at(posed(AimMode::table, tower, target), FillTable{{6, 4, 6, 8}}, {}).value();
    EXPECT_EQ(table.answer, "y = 6, 4, 6, 8");
    EXPECT_EQ(table.expected, "y = −6, 4, 6, 8");
    EXPECT_EQ(table.plot->answered.size(), 4U);
    EXPECT_EQ(table.plot->answered.at(0), Plot::Figure(Plot::Point{0, 6}));

    const Attempt spot =
        attempt_at(pose_coordinates(tower, target, false), ExactPoint{8, 7}, {}).value();
    EXPECT_EQ(spot.plot->given, std::vector{Plot::Figure(Plot::Point{5, 4})});
    EXPECT_EQ(spot.plot->expected, Plot::Figure(Plot::Point{7, 8}));
}

TEST(Attempts, AGivenCardOrAReplyThatDoesNotFitIsNoAttempt) {
    EXPECT_FALSE(attempt_at(posed(AimMode::given, tower, target), Accept{}, {}));
    EXPECT_FALSE(attempt_at(posed(AimMode::write, tower, target), PickCard{}, {}));
}

TEST(Attempts, TheRevisionFollowsTheTaskAndNotTheOrderOfItsCards) {
    std::set<std::uint64_t> revisions;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const Task task = posed(AimMode::cards, tower, target, CardPrompt::graph, seed);
        revisions.insert(attempt_at(task, PickCard{0}, {}).value().revision);
    }
    EXPECT_EQ(revisions.size(), 1U);
    for (const Point to : {target, Point{8, 7}}) {
        for (const Task& task : tasks_of_every_skill(tower, to)) {
            revisions.insert(attempt_at(task, right_reply(task), {}).value().revision);
        }
    }
    EXPECT_EQ(revisions.size(), 20U);
}

TEST(Attempts, EverySkillAndSlipHasWordsInBothLanguagesAndNoWordsAreSpare) {
    std::set<std::string> used;
    for (const Task& task : tasks_of_every_skill(tower, target)) {
        const Attempt attempt = attempt_at(task, right_reply(task), {}).value();
        EXPECT_TRUE(attempt.correct && attempt.misconception.empty());
        EXPECT_EQ(attempt.answer, attempt.expected);
        used.insert({attempt.category, attempt.skill});
    }
    for (const Slip slip : every_slip) {
        used.emplace(name_of(slip));
    }
    std::set<std::string> worded;
    for (const auto& [id, label] : report_terms()) {
        EXPECT_TRUE(!label.en.empty() && !label.et.empty() && label.en != label.et) << id;
        worded.insert(id);
    }
    EXPECT_EQ(worded, used);
}

} // namespace
} // namespace chalkade::bloom
