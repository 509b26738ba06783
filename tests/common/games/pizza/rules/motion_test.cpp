#include "tests/common/games/pizza/ritual/ritual.hpp"
#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace chalkade::pizza {
namespace {

TEST(PizzaSpace, LengthsAndHeadingsAgreeWithTrigonometry) {
    Random random(1);
    for (std::uint64_t turn = 0; turn < test::seed_count(2'000); ++turn) {
        const Length x = random.between(-2 * world_reach, 2 * world_reach);
        const Spot way{x, random.between(-2 * world_reach, 2 * world_reach)};
        const double angle = std::atan2(way.y, way.x) * 128 / M_PI;

        ASSERT_EQ(length_of(way), static_cast<Length>(std::hypot(way.x, way.y)));
        ASSERT_LE(std::abs(std::remainder(heading_of(way) - angle, 256)), 0.75);
    }
    for (int heading = 0; heading < 256; ++heading) {
        const Spot way = towards(static_cast<Heading>(heading), 4'000);
        EXPECT_EQ(heading_of(way), heading);
        EXPECT_NEAR(length_of(way), 4'000, 12);
    }
}

TEST(PizzaField, NothingIsLeftInsideAnObstacleOrBeyondTheEdge) {
    Random random(2);
    int moved = 0;
    for (std::uint64_t turn = 0; turn < test::seed_count(20'000); ++turn) {
        const Field field(random.below(50));
        const Length x = random.between(-world_reach - body, world_reach + body);
        const Spot from{x, random.between(-world_reach - body, world_reach + body)};

        const Spot at = field.pushed_out(from, body);

        moved += at != from ? 1 : 0;
        ASSERT_LE(std::max(std::abs(at.x), std::abs(at.y)), world_reach - body);
        for (int cell = 0; cell < 9; ++cell) {
            const auto near = field.obstacle_in(Field::cell_of(at.x) + cell % 3 - 1,
                                                Field::cell_of(at.y) + cell / 3 - 1);
            ASSERT_FALSE(near && within(at, near->at, near->radius + body - 2));
        }
    }
    EXPECT_GT(moved, 1'000);
}

TEST(PizzaMotion, TheMageStartsInTheMiddleWithFiveHealthAndTheEdgeIsAHundredWidthsAway) {
    Ritual ritual;
    EXPECT_EQ(ritual.life().stride.at, Spot{});
    EXPECT_EQ(ritual.life().health, 5);

    ritual.hold({.across = 100, .along = 10});
    ritual.pass(40 * steps_per_second);

    EXPECT_EQ(ritual.life().stride.at.x, 100 * body - mage_radius);
}

TEST(PizzaMotion, NoPushOfTheStickIsFasterThanAFullOne) {
    for (int across = -128; across < 128; across += 5) {
        for (int along = -128; along < 128; along += 5) {
            Stride stride{.speed = 40};
            for (int step = 0; step < 8; ++step) {
                move(stride, {static_cast<std::int8_t>(across), static_cast<std::int8_t>(along)},
                     Field());
            }
            ASSERT_LE(length_of(stride.velocity), 40) << across << ", " << along;
        }
    }
}

TEST(PizzaMotion, ADashIsReadyAgainAfterASecondAndAHalf) {
    Stride stride{.speed = 40};
    std::vector<int> starts;
    for (int step = 0; step < 100; ++step) {
        move(stride, {.dashes = static_cast<std::uint8_t>(step + 1)}, Field());
        if (stride.dash_wait == stride.dash_cooldown) {
            starts.push_back(step);
        }
    }

    EXPECT_EQ(starts, (std::vector{0, 45, 90}));
}

TEST(PizzaMotion, APressJustBeforeTheDashIsReadyWaitsForItAndAnEarlierOneIsLost) {
    for (const std::int32_t wait : {3, 20}) {
        Stride stride{.dash_wait = wait, .speed = 40};
        for (int step = 0; step < 30; ++step) {
            move(stride, {.dashes = 1}, Field());
        }

        EXPECT_EQ(stride.at.x > 0, wait == 3);
    }
}

TEST(PizzaMotion, ADashPassesThroughHarmAndAWalkDoesNot) {
    for (const std::uint8_t dashes : {0, 1}) {
        Ritual ritual;
        ritual.place(MonsterKind::slice, {2 * body, 0});

        ritual.hold({.across = 100, .dashes = dashes});
        ritual.pass(20);

        EXPECT_EQ(ritual.life().health, dashes == 1 ? 5 : 4);
    }
}

TEST(PizzaMotion, AHitGivesAMomentsSafety) {
    Ritual ritual;
    const std::int32_t id = ritual.place(MonsterKind::slice, {});
    const auto stay_touching = [&](int steps) {
        for (; steps > 0; --steps) {
            ritual.monster(id).at = {};
            ritual.pass(1);
        }
    };

    stay_touching(steps_per_second);
    EXPECT_EQ(ritual.life().health, 4);
    stay_touching(steps_per_second / 2);
    EXPECT_EQ(ritual.life().health, 3);
}

} // namespace
} // namespace chalkade::pizza
