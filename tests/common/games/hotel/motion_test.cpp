#include "common/core/random.hpp"
#include "tests/common/games/hotel/hotels.hpp"
#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

#include <deque>
#include <set>

namespace chalkade::hotel {
namespace {

TEST(HotelMeasures, AStoreyIsFourBodiesASquareThreeQuartersAndAnLsBackOneAndAHalf) {
    EXPECT_EQ(storey, 4 * body);
    EXPECT_EQ(height_of(Part::square) * 4, 3 * body);
    EXPECT_EQ(height_of(Part::step) * 4, 3 * body);
    EXPECT_EQ(height_of(Part::back_left) * 2, 3 * body);
}

TEST(HotelRunning, ReachesFullSpeedAndStopsWithinAnEighthOfASecond) {
    Stunt stunt({empty_room}, 0, 2);

    stunt.hold(1, 7);
    EXPECT_EQ(stunt.winston.velocity.x, run_speed);
    stunt.hold(0, 5);
    EXPECT_EQ(stunt.winston.velocity.x, 0);
    stunt.hold(127, 20);
    EXPECT_EQ(stunt.winston.velocity.x, run_speed);
}

TEST(HotelJumping, AHeldJumpTopsOutAtOneBodyAndATapAtUnderHalf) {
    Stunt held({empty_room}, 0, 2);
    Stunt tapped = held;

    held.jump(0);
    ++tapped.presses;
    tapped.hold(0, 40);

    EXPECT_LE(held.highest, body);
    EXPECT_GT(held.highest, body * 99 / 100);
    EXPECT_LT(tapped.highest, body / 2);
    EXPECT_GT(tapped.highest, trampoline_height);
}

TEST(HotelJumping, APressJustBeforeLandingCountsAndAnEarlierOneDoesNot) {
    for (const int early : {4, 14}) {
        Stunt stunt({empty_room}, 0, 2);
        Stunt timed = stunt;
        timed.jump(0);
        ++stunt.presses;
        stunt.hold(0, timed.winston.clock - stunt.winston.clock - early, true);

        ++stunt.presses;
        stunt.hold(0, early + 5, true);

        EXPECT_EQ(stunt.winston.at.y > 0, early == 4);
    }
}

TEST(HotelJumping, ThereIsAMomentsGracePastAnEdge) {
    for (const int late : {4, 9}) {
        Stunt stunt({"..##................."}, 0, 2);
        stunt.stand({middle_of(2), cell});
        while (stunt.winston.grounded()) {
            stunt.hold(1, 1);
        }
        stunt.hold(1, late - 1);

        ++stunt.presses;
        stunt.hold(1, 1, true);

        EXPECT_EQ(stunt.winston.velocity.y > 0, late == 4);
    }
}

/// Whether any sequence of controls, changed every other step, takes him from one side to the
/// other.
bool can_cross(const std::string& floor, std::int32_t from, std::int32_t to) {
    const Stunt stunt({floor}, 0, from);
    std::deque<Winston> open{stunt.winston};
    std::set<std::array<Length, 5>> seen;
    for (; !open.empty(); open.pop_front()) {
        for (int choice = 0; choice < 6; ++choice) {
            Winston next = open.front();
            const bool jump = choice >= 3;
            const Controls controls{
                static_cast<std::int8_t>(choice % 3 - 1), jump,
                static_cast<std::uint8_t>(next.jumps + (jump && next.grace > 0 ? 1 : 0))};
            move(next, controls, stunt.building, {});
            move(next, controls, stunt.building, {});
            if (divided_down(next.at.x, cell) == to && next.at.y == 0) {
                return true;
            }
            if (std::abs(next.at.x - middle_of(from)) < 8 * cell &&
                (next.at.x - middle_of(from)) * (to - from) > -4 * cell &&
                seen.insert({next.at.x / 96, next.at.y / 48, next.velocity.x / 30,
                             next.velocity.y / 16, next.grace > 0})
                    .second) {
                open.push_back(next);
            }
        }
    }
    return false;
}

TEST(HotelObstacles, ASquareIsCrossedFromBothSidesButNeverWalkedThrough) {
    EXPECT_TRUE(can_cross("..........#..........", 8, 12));
    EXPECT_TRUE(can_cross("..........#..........", 12, 8));
    for (const std::int8_t way : {-1, 1}) {
        Stunt stunt({"..........#.........."}, 0, 10 - 3 * way);
        stunt.hold(way, 90);
        EXPECT_EQ(stunt.column(), 10 - way);
    }
}

TEST(HotelObstacles, AnLIsOneWay) {
    EXPECT_TRUE(can_cross("........._J..........", 7, 12));
    EXPECT_FALSE(can_cross("........._J..........", 12, 7));
    EXPECT_TRUE(can_cross(".........L_..........", 12, 7));
    EXPECT_FALSE(can_cross(".........L_..........", 7, 12));
}

TEST(HotelObstacles, ATIsCrossedFromWhicheverSideHasASquare) {
    EXPECT_TRUE(can_cross(".......#.-T-.........", 6, 13));
    EXPECT_FALSE(can_cross(".......#.-T-.........", 13, 6));
    EXPECT_TRUE(can_cross(".........-T-.#.......", 14, 7));
}

TEST(HotelDoorways, AreOpenBothWays) {
    for (const std::int8_t way : {-1, 1}) {
        Stunt stunt({"..........|.........."}, 0, 10 - 3 * way);
        stunt.hold(way, 60);
        EXPECT_GT((stunt.column() - 10) * way, 2);
    }
}

TEST(HotelIce, IsSlowToStartOnAndSlowerToStopOn) {
    Stunt stunt({std::string(21, '~')}, 0, 1);
    stunt.hold(1, 7);
    EXPECT_LT(stunt.winston.velocity.x, run_speed / 3);
    stunt.hold(1, 30);
    const Length from = stunt.winston.at.x;

    stunt.hold(0, 120);

    EXPECT_GT(stunt.winston.at.x - from, 3 * body);
}

TEST(HotelTrampolines, ThrowHimToTheNextFloorFromEitherSideAndNoFurther) {
    for (const std::int8_t way : {-1, 1}) {
        Stunt stunt({empty_room, "..........o..........", "..........^.........."}, 0, 10 - way);
        ++stunt.presses;
        stunt.hold(way, 9, true);
        stunt.hold(0, 30, true);
        stunt.hold(way, 60);

        EXPECT_EQ(stunt.winston.at.y, storey);
        EXPECT_LT(stunt.highest, storey + body);
    }
}

TEST(HotelTrampolines, CanBeWalkedPastAndTheirGapRunOverOrDroppedBackThrough) {
    const std::vector<std::string> plan{"..........o..........", "..........^.........."};
    for (const std::int32_t floor : {0, 1}) {
        Stunt passing(plan, floor, 7);
        passing.hold(1, 60);
        EXPECT_EQ(passing.winston.at.y, floor * storey);
        EXPECT_GT(passing.column(), 11);
    }
    Stunt dropping(plan, 1, 10);
    dropping.hold(0, 12);
    dropping.hold(1, 40);

    EXPECT_EQ(dropping.winston.at.y, 0);
    EXPECT_FALSE(dropping.knocked);
    EXPECT_LT(cell, 3 * half_width);
}

TEST(HotelTrapdoors, OpenUnderHimFromEitherSideAndCanBeJumped) {
    const std::vector<std::string> plan{"..........vv.........", empty_room};
    for (const std::int8_t way : {-1, 1}) {
        Stunt running(plan, 1, way > 0 ? 8 : 13);
        Stunt jumping = running;
        running.hold(way, 70);
        jumping.hold(way, 12);
        jumping.jump(way);

        EXPECT_EQ(running.winston.at.y, 0);
        EXPECT_FALSE(running.knocked);
        EXPECT_EQ(jumping.winston.at.y, storey);
    }
}

TEST(HotelTrapdoors, AreSolidFromBelow) {
    Stunt stunt({"..........vv.........", empty_room}, 0, 10);
    stunt.winston.at.x += cell / 2;
    stunt.winston.velocity.y = 400;
    stunt.winston.footing = Footing::falling;

    stunt.hold(0, 90);

    EXPECT_EQ(stunt.highest + body, storey - slab);
}

TEST(HotelFalls, IndoorsOneStoreyIsSafeAndTwoAreNot) {
    const std::string hole = "..........vv.........";
    Stunt one({hole, empty_room, empty_room}, 2, 10);
    Stunt two({hole, hole, empty_room}, 2, 10);
    for (Stunt* stunt : {&one, &two}) {
        stunt->stand({11 * cell, 2 * storey});
        stunt->hold(0, 90);
    }

    EXPECT_EQ(one.winston.at.y, storey);
    EXPECT_FALSE(one.knocked);
    EXPECT_TRUE(two.knocked);
}

TEST(HotelWindows, AreOnTheTopTwoFloorsAndAJumpIsSafeOnlyIntoTheFlowerBush) {
    for (const std::size_t floors : {3U, 5U}) {
        for (std::int32_t floor = 1; floor < static_cast<std::int32_t>(floors); ++floor) {
            std::set<std::pair<bool, bool>> ends;
            for (int steps = 0; steps < 100; steps += 2) {
                Stunt stunt(std::vector(floors, empty_room), floor, 1);
                stunt.jump(-1);
                for (int step = 0; step < 30 && stunt.winston.at.x > -cell - half_width; ++step) {
                    stunt.hold(-1, 1);
                }
                for (int step = 0; stunt.winston.at.y > 0 && step < 200; ++step) {
                    stunt.hold(step < steps ? -1 : 0, 1);
                }
                const Place at = stunt.winston.at;
                if (at.y == 0) {
                    ends.emplace(at.x >= flower_bush_left && at.x <= flower_bush_right,
                                 stunt.knocked);
                }
            }

            const bool top_two = floor >= static_cast<std::int32_t>(floors) - 2;
            const std::set<std::pair<bool, bool>> safe_only_in_bush{{true, false}, {false, true}};
            EXPECT_EQ(ends, top_two ? safe_only_in_bush : decltype(ends)())
                << floor << " of " << floors;
        }
    }
}

TEST(HotelElevator, NeverStopsAndCarriesHimUpAndDown) {
    Stunt stunt(std::vector(3, empty_room), 0, 22);
    const Building& building = stunt.building;
    for (std::int32_t clock = 0; clock < 1'200; ++clock) {
        ASSERT_NE(building.lift_at(clock), building.lift_at(clock + 1));
    }
    while (stunt.winston.at.y < 2 * storey) {
        stunt.hold(0, 1);
        ASSERT_EQ(stunt.winston.at.y, building.lift_at(stunt.winston.clock));
    }
    stunt.hold(-1, 30);
    ASSERT_EQ(stunt.winston.at.y, 2 * storey);

    while (building.lift_at(stunt.winston.clock + 20) < 2 * storey ||
           building.lift_at(stunt.winston.clock) > 2 * storey) {
        stunt.hold(0, 1);
    }
    stunt.hold(1, 32);
    ASSERT_EQ(stunt.winston.footing, Footing::lift);
    while (stunt.winston.at.y > lift_speed) {
        stunt.hold(0, 1);
        ASSERT_EQ(stunt.winston.footing, Footing::lift);
    }
    EXPECT_FALSE(stunt.knocked);
}

TEST(HotelWalls, NoControlsEverPutHimInsideOneOrOutsideTheGrounds) {
    for (std::uint64_t seed = 0; seed < test::seed_count(30); ++seed) {
        const rules::Level& level = shipped()[seed % shipped().size()];
        Random random(seed);
        Winston winston{.at = random.pick(level.doors)};
        Controls controls;
        const Charms charms{1, 2'000, 0, 0, 0, {winston.at, {42, 30}, 100, 3'000}};
        for (int step = 0; step < 4'000; ++step) {
            if (random.chance(5)) {
                controls.way = static_cast<std::int8_t>(random.between(-1, 1));
                controls.jump = random.chance(60);
                controls.jumps += controls.jump ? 1 : 0;
            }
            move(winston, controls, level.building, charms);

            level.building.each_solid(
                Box::standing_at(winston.at, half_width, body), false, [&](const Box&) {
                    FAIL() << "seed " << seed << " at " << winston.at.x << ", " << winston.at.y;
                });
            ASSERT_FALSE(HasFailure());
        }
    }
}

} // namespace
} // namespace chalkade::hotel
