#include "tests/common/games/bloom/maths/numbers.hpp"
#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <set>

namespace chalkade::bloom {
namespace {

constexpr std::array every_prompt{CardPrompt::slope, CardPrompt::graph, CardPrompt::table,
                                  CardPrompt::sentence};

// The oracles use whole numbers only, and none of the game's arithmetic.

bool goes_through(const Line& line, Point point) {
    return line.a.numerator() * point.x * line.b.denominator() +
               line.b.numerator() * line.a.denominator() ==
           point.y * line.a.denominator() * line.b.denominator();
}

bool hits(const Task& task, const Line& line) {
    return goes_through(line, task.tower) && goes_through(line, task.target);
}

bool in_line(Point first, Point second, std::int32_t x, const Rational& y) {
    return (y.numerator() - first.y * y.denominator()) * (second.x - first.x) ==
           std::int64_t{second.y - first.y} * (x - first.x) * y.denominator();
}

bool on_stretch(const Stretch& stretch, Point point) {
    const auto [from, to] = stretch;
    return in_line(from, to, point.x, point.y) &&
           (point.x - from.x) * (point.x - to.x) + (point.y - from.y) * (point.y - to.y) <= 0;
}

/// A tower and a target in its range, not straight above or below it.
Stretch any_aim(std::uint64_t seed, std::int32_t reach = 8) {
    Random random(seed);
    const Point tower{random.between(-reach, reach), random.between(-6, 6)};
    const std::int32_t run = random.between(1, reach);
    return {tower, {tower.x + (random.chance(50) ? run : -run), tower.y + random.between(-6, 6)}};
}

bool marked_right(const Task& task, const Reply& reply) {
    return judge(task, reply).value().correct;
}

TEST(Task, OfAllNearbyLinesOnlyTheOneThroughTowerAndTargetIsRight) {
    for (std::uint64_t seed = 0; seed < test::seed_count(24); ++seed) {
        const auto [tower, target] = any_aim(seed, 3);
        const Task task = posed(seed % 2 == 0 ? AimMode::write : AimMode::adjust, tower, target);
        const std::int32_t run = target.x - tower.x;
        std::vector<Reply> right;
        for (std::int32_t rise = -6; rise <= 6; ++rise) {
            for (std::int32_t height = -36; height <= 36; ++height) {
                const Line line{over(rise, run), over(height, run)};
                ASSERT_EQ(marked_right(task, line), hits(task, line)) << seed;
                if (hits(task, line)) {
                    right.emplace_back(line);
                }
            }
        }
        ASSERT_EQ(right, std::vector{right_reply(task)}) << seed;
    }
}

void expect_one_right_card(const Task& task) {
    ASSERT_EQ(task.cards.size(), 3U);
    std::vector<Reply> right;
    std::set<std::vector<Rational>> faces;
    for (std::int32_t index = 0; index < 3; ++index) {
        const Line& card = task.cards[static_cast<std::size_t>(index)];
        ASSERT_EQ(marked_right(task, PickCard{index}), hits(task, card));
        if (hits(task, card)) {
            right.emplace_back(PickCard{index});
        }
        const bool slope_alone = task.prompt == CardPrompt::slope;
        ASSERT_TRUE(!slope_alone || goes_through(card, task.tower));
        faces.insert({card.a, slope_alone ? 0 : card.b});
    }
    ASSERT_EQ(faces.size(), 3U);
    ASSERT_EQ(right, std::vector{right_reply(task)});
    // Two columns tell any two lines apart.
    ASSERT_EQ(std::set(task.xs.begin(), task.xs.end()).size() >= 2,
              task.prompt == CardPrompt::table);
}

TEST(Task, ThreeCardsDifferAndExactlyOneIsRight) {
    for (const CardPrompt prompt : every_prompt) {
        for (std::uint64_t seed = 0; seed < test::seed_count(400); ++seed) {
            const auto [tower, target] = any_aim(seed);
            ASSERT_NO_FATAL_FAILURE(
                expect_one_right_card(posed(AimMode::cards, tower, target, prompt, seed)))
                << seed;
        }
    }
}

TEST(Task, CardsStillDifferNearTheOriginWhereSlipsCoincide) {
    for (const CardPrompt prompt : every_prompt) {
        for (std::int32_t place = 0; place < 25; ++place) {
            const Point tower{place % 5 - 2, place / 5 - 2};
            for (std::int32_t rise = -2; rise <= 2; ++rise) {
                expect_one_right_card(
                    posed(AimMode::cards, tower, {tower.x + 1, tower.y + rise}, prompt));
            }
        }
    }
}

TEST(Task, WrongCardsAreBuiltFromSlipsWhereverThereAreEnough) {
    for (std::uint64_t seed = 0; seed < test::seed_count(400); ++seed) {
        const auto [tower, target] = any_aim(seed);
        const Task task = posed(AimMode::cards, tower, target, every_prompt[seed % 4]);
        const std::int32_t rise = std::abs(target.y - tower.y);
        const bool too_few = task.prompt == CardPrompt::slope
                                 ? rise == 0 || rise == std::abs(target.x - tower.x)
                                 : rise == 0 && tower.y == 0;
        for (std::int32_t card = 0; card < 3 && !too_few; ++card) {
            const Judgement judgement = judge(task, PickCard{card}).value();
            ASSERT_NE(judgement.correct, !judgement.slips.empty()) << seed;
        }
    }
}

/// The first of the cards whose numbers, with and without their signs, recur most in the others.
std::int32_t most_typical_card(const Task& task) {
    const auto likeness = [](const Rational& one, const Rational& other) {
        return int{one == other} + int{one == other || one.plus(other) == Rational(0)};
    };
    std::vector<int> scores;
    for (const Line& card : task.cards) {
        int score = 0;
        for (const Line& other : task.cards) {
            score += likeness(card.a, other.a) + likeness(card.b, other.b);
        }
        scores.push_back(score);
    }
    return static_cast<std::int32_t>(std::max_element(scores.begin(), scores.end()) -
                                     scores.begin());
}

TEST(Task, NeitherACardsPlaceNorItsLikenessToTheOthersBeatsGuessing) {
    constexpr std::uint64_t tasks = 1'500;
    for (const CardPrompt prompt : {CardPrompt::slope, CardPrompt::graph}) {
        std::array<std::uint64_t, 4> wins{};
        for (std::uint64_t seed = 0; seed < tasks; ++seed) {
            const auto [tower, target] = any_aim(seed);
            const Task task = posed(AimMode::cards, tower, target, prompt, seed + tasks);
            const std::int32_t right = std::get<PickCard>(right_reply(task)).card;
            ++wins.at(static_cast<std::size_t>(right));
            wins[3] += most_typical_card(task) == right ? 1 : 0;
        }
        for (const std::uint64_t count : wins) {
            EXPECT_GT(count * 100 / tasks, 27U);
            EXPECT_LT(count * 100 / tasks, 39U);
        }
    }
}

TEST(Task, PosingAgainOnlyReordersTheCards) {
    const Task first = posed(AimMode::cards, {2, 1}, {4, 5}, CardPrompt::table, 0);
    for (std::uint64_t seed = 1; seed < 20; ++seed) {
        const Task again = posed(AimMode::cards, {2, 1}, {4, 5}, CardPrompt::table, seed);
        EXPECT_TRUE(
            std::is_permutation(first.cards.begin(), first.cards.end(), again.cards.begin()));
        EXPECT_EQ(again.xs, first.xs);
    }
}

TEST(Task, ATableIsRightOnlyWhenEveryCellIsOnTheLine) {
    for (std::uint64_t seed = 0; seed < test::seed_count(100); ++seed) {
        const auto [tower, target] = any_aim(seed);
        const Task task = posed(AimMode::table, tower, target);
        const std::set xs(task.xs.begin(), task.xs.end());
        ASSERT_EQ(std::vector(xs.begin(), xs.end()), task.xs);
        ASSERT_TRUE(xs.size() == 4 && xs.contains(0) && xs.contains(tower.x) &&
                    xs.contains(target.x));
        const FillTable right = std::get<FillTable>(right_reply(task));
        ASSERT_TRUE(hits(task, line_in(task, right).value()));
        for (std::size_t cell = 0; cell < xs.size(); ++cell) {
            for (std::int32_t halves = -4; halves <= 4; ++halves) {
                FillTable table = right;
                table.ys[cell] = right.ys[cell].plus(over(halves, 2)).value();
                ASSERT_EQ(in_line(tower, target, task.xs[cell], table.ys[cell]), halves == 0);
                ASSERT_EQ(marked_right(task, table), halves == 0) << seed;
                ASSERT_EQ(line_in(task, table).has_value(), halves == 0) << seed;
            }
        }
    }
}

/// The grid points within 16 of the origin that pass a test.
template <typename Passes>
std::vector<Point> points_where(const Passes& passes) {
    std::vector<Point> points;
    for (std::int32_t x = -16; x <= 16; ++x) {
        for (std::int32_t y = -16; y <= 16; ++y) {
            if (passes(Point{x, y})) {
                points.push_back({x, y});
            }
        }
    }
    return points;
}

std::vector<Point> points_marked_right(const Task& task) {
    return points_where([&](Point at) { return marked_right(task, ExactPoint{at.x, at.y}); });
}

TEST(Task, OnlyTheMarkedSpotsCoordinatesAreRight) {
    for (std::uint64_t seed = 0; seed < test::seed_count(10); ++seed) {
        const auto [tower, target] = any_aim(seed);
        const Task task = pose_coordinates(tower, target, seed % 2 == 0);
        ASSERT_EQ(points_marked_right(task), std::vector{target});
        ASSERT_TRUE(marked_right(task, right_reply(task)));
    }
}

TEST(Task, SolvingIsPosedForASingleCrossingOnAGridPointAndOnlyThatIsRight) {
    int solvable = 0;
    for (std::uint64_t seed = 0; seed < test::seed_count(120); ++seed) {
        Random random(seed);
        const Line line{over(random.between(-2, 2), 2), random.between(-2, 2)};
        const Line other{over(random.between(-2, 2), 2), random.between(-2, 2)};
        const Point from{random.between(-4, 4), random.between(-4, 4)};
        const Point way = random.pick(std::array<Point, 4>{{{6, 0}, {0, -6}, {-6, 6}, {6, 6}}});
        const Stretch stretch{from, {from.x + way.x, from.y + way.y}};
        const bool road = seed % 3 != 0;
        const std::vector<Point> crossings = points_where([&](Point at) {
            return goes_through(line, at) &&
                   (road ? on_stretch(stretch, at) : goes_through(other, at));
        });

        const std::optional<Task> task =
            road ? pose_solve({}, line, stretch) : pose_solve({}, line, other);

        ASSERT_EQ(task.has_value(), crossings.size() == 1) << seed;
        if (task) {
            ++solvable;
            ASSERT_EQ(points_marked_right(*task), crossings) << seed;
            ASSERT_TRUE(marked_right(*task, right_reply(*task)));
        }
    }
    EXPECT_GT(solvable, 30);
}

TEST(Task, AReplyThatDoesNotFitIsNotJudged) {
    const auto judged = [](AimMode mode, const Reply& reply) {
        return judge(posed(mode, {2, 1}, {4, 5}), reply).has_value();
    };
    EXPECT_TRUE(marked_right(posed(AimMode::given, {2, 1}, {4, 5}), Accept{}));
    EXPECT_FALSE(judged(AimMode::write, Accept{}));
    EXPECT_FALSE(judged(AimMode::write, ExactPoint{4, 5}));
    EXPECT_FALSE(judged(AimMode::write, Line{10'000, 0}));
    EXPECT_FALSE(judged(AimMode::cards, Line{2, -3}));
    EXPECT_FALSE(judged(AimMode::cards, PickCard{3}));
    EXPECT_FALSE(judged(AimMode::cards, PickCard{-1}));
    EXPECT_FALSE(judged(AimMode::table, FillTable{{1, 2, 3}}));
    EXPECT_FALSE(judged(AimMode::table, FillTable{{1, 2, 3, over(1, 10'000)}}));
    EXPECT_FALSE(judge(posed(AimMode::write, {2, 1}, {2, 5}), Line{}));
}

TEST(Task, AdjustingAndPreviewedCoordinatesAreAssisted) {
    EXPECT_TRUE(assisted(posed(AimMode::adjust, {2, 1}, {4, 5})));
    EXPECT_TRUE(assisted(pose_coordinates({2, 1}, {4, 5}, true)));
    EXPECT_FALSE(assisted(pose_coordinates({2, 1}, {4, 5}, false)));
    EXPECT_FALSE(assisted(posed(AimMode::write, {2, 1}, {4, 5})));
}

TEST(Task, AWholeSlopeIsNeverTheOnlyWholeNumberOnTheCards) {
    for (std::int32_t place = 0; place < 90; ++place) {
        const Point tower{place / 9, 1};
        const Task task = posed(AimMode::cards, tower, {tower.x + 1, place % 9 - 3});
        EXPECT_GE(std::count_if(task.cards.begin(), task.cards.end(),
                                [](const Line& card) { return card.a.denominator() == 1; }),
                  2)
            << place;
    }
}

} // namespace
} // namespace chalkade::bloom
