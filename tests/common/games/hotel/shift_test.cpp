#include "common/games/hotel/rules/orders.hpp"
#include "common/games/hotel/rules/powers.hpp"
#include "common/games/hotel/rules/projection.hpp"
#include "common/games/hotel/rules/save.hpp"
#include "common/games/hotel/rules/shifts.hpp"
#include "tests/common/games/hotel/hotels.hpp"

#include <gtest/gtest.h>

#include <set>

namespace chalkade::hotel {
namespace {

using namespace rules;

constexpr std::int32_t second = steps_per_second;

/// A race whose butlers the test carries about.
struct Staff {
    explicit Staff(std::int32_t level = 0, std::size_t butlers = 1, std::uint64_t seed = 1)
        : race{{.levels = &shipped(), .set_level = level, .seed = seed}} {
        for (std::size_t slot = 0; slot < butlers; ++slot) {
            join(race, {});
            set_connected(race.butlers[slot], true);
            send(Begin{}, slot);
        }
    }

    Butler& butler(std::size_t slot = 0) { return race.butlers[slot]; }
    FullShift& shift(std::size_t slot = 0) { return butler(slot).shift; }
    Scene scene(Slot slot = 0) const {
        Rows rows;
        write_scene(scene_of(race, slot), rows);
        return read_scene(rows);
    }

    std::string send(const Command& command, std::size_t slot = 0) {
        const Command sent = decode_command(encode_command(command)).value();
        if (const Verdict verdict = check(race.lesson, butler(slot), sent); !verdict) {
            return verdict.error().code;
        }
        rules::apply(race.lesson, butler(slot), sent);
        return "accepted";
    }

    void pass(std::int32_t steps, std::size_t slot = 0) {
        for (; steps > 0 && butler(slot).running(); --steps) {
            step(race.lesson, butler(slot));
        }
    }

    void touch(Place place, Slot slot = 0) {
        Winston& winston = shift(slot).winston;
        winston.at = place;
        winston.fell_from = place.y;
        winston.safe = 2;
        pass(1, slot);
    }
    void reach_goal(Slot slot = 0) { touch(scene(slot).goal(), slot); }
    void deliver(Slot slot = 0) {
        reach_goal(slot);
        reach_goal(slot);
    }

    Race race;
};

TEST(HotelShift, WinstonStartsByTheRoseBushAndTheTimerStartsAtTheFirstPickup) {
    Staff staff;
    EXPECT_LT(std::abs(staff.shift().winston.at.x - rose_bush), 2 * body);
    EXPECT_EQ(staff.scene().level().bags, 4);

    staff.pass(60 * second);
    EXPECT_EQ(staff.shift().steps_left, 120 * second);
    EXPECT_TRUE(staff.shift().potions.empty());
    staff.reach_goal();
    staff.pass(10 * second);

    EXPECT_EQ(staff.shift().steps_left, 110 * second);
}

TEST(HotelShift, OnlyTheMatchingDoorTakesTheBagAndOnlyThenDoesTheNextAppear) {
    Staff staff;
    staff.reach_goal();
    const std::int32_t door = staff.shift().door;
    for (const Place other : shipped()[0].doors) {
        if (other != staff.scene().goal()) {
            staff.touch(other);
        }
    }
    staff.touch(shipped()[0].desk);
    staff.shift().winston.stun = 5;
    staff.pass(10);
    ASSERT_TRUE(staff.shift().carrying);
    ASSERT_EQ(staff.shift().door, door);
    const std::int32_t before = staff.shift().steps_left;

    staff.reach_goal();

    EXPECT_EQ(staff.shift().delivered, 1);
    EXPECT_EQ(staff.shift().steps_left, before - 1 + 20 * second);
    EXPECT_EQ(staff.scene().goal(), shipped()[0].desk);
    EXPECT_NE(staff.shift().door, door);
}

TEST(HotelShift, EveryBagWinsAndOpensTheNextLevel) {
    Staff staff;
    EXPECT_EQ(staff.send(Choose{1}), "level_shut");
    for (int bag = 0; bag < 4; ++bag) {
        ASSERT_EQ(staff.butler().phase, Phase::running);
        staff.deliver();
    }

    const Scene scene = staff.scene();
    EXPECT_EQ(scene.phase, Phase::won);
    EXPECT_TRUE(outcome_of(staff.race.lesson, staff.butler()).won);
    EXPECT_EQ(scene.level().best_steps, scene.shift.steps_taken);
    EXPECT_EQ(staff.send(Choose{2}), "level_shut");
    EXPECT_EQ(staff.send(Choose{1}), "accepted");
    EXPECT_EQ(decode_progress(encode_progress(staff.butler().progress))->open_levels, 2);
}

TEST(HotelShift, AtZeroItIsOverAndOnePressRetries) {
    Staff staff;
    staff.reach_goal();
    staff.touch({rose_bush, 0});

    staff.pass(120 * second - 2);
    EXPECT_EQ(staff.butler().phase, Phase::running);
    staff.pass(1);
    EXPECT_EQ(staff.butler().phase, Phase::lost);
    EXPECT_TRUE(outcome_of(staff.race.lesson, staff.butler()).finished);

    EXPECT_EQ(staff.send(Begin{}), "accepted");
    EXPECT_EQ(staff.shift().steps_left, 120 * second);
    EXPECT_FALSE(staff.shift().carrying);
}

TEST(HotelRewards, QuickAndUnhurtDeliveriesTipMoreAndStreaksGrowUntilAKnock) {
    Staff staff(9);
    std::vector<std::int32_t> tips;
    for (int bag = 0; bag < 5; ++bag) {
        staff.reach_goal();
        staff.shift().winston.clock += bag == 2 ? 60 * second : 0;
        staff.shift().hurt = bag == 3;
        staff.reach_goal();
        tips.push_back(staff.shift().delivery.tip);
    }

    EXPECT_EQ(tips, (std::vector{6, 7, 5, 5, 6}));
    EXPECT_EQ(staff.send(Wear{1}), "not_enough_tips");
    staff.deliver();
    EXPECT_EQ(staff.send(Wear{1}), "accepted");
}

TEST(HotelRewards, MedalsGoByTime) {
    const LevelSeen level{.gold_seconds = 60, .silver_seconds = 90};

    EXPECT_EQ(level.medal_for(60 * second), 3);
    EXPECT_EQ(level.medal_for(60 * second + 1), 2);
    EXPECT_EQ(level.medal_for(91 * second), 1);
    EXPECT_EQ(level.medal_for(0), 0);
}

TEST(HotelPowers, AppearAtRandomSpotsAndVanishAfterThirtySecondsAndBadOnesOnlyWhereTheLevelSaysSo) {
    for (const std::int32_t level : {0, 5}) {
        std::set<Power> powers;
        std::set<std::int32_t> spots;
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            Staff staff(level, 1, seed);
            staff.reach_goal();
            staff.touch({rose_bush, 0});
            std::map<std::int32_t, std::int32_t> seen_for;
            for (int step = 0; step < 75 * second; ++step) {
                staff.pass(1);
                for (const Potion& potion : staff.shift().potions) {
                    powers.insert(potion.power);
                    spots.insert(potion.spot);
                    ++seen_for[potion.until];
                }
            }
            EXPECT_EQ(seen_for.begin()->second, 30 * second);
        }
        EXPECT_EQ(powers.size(), level == 0 ? 4U : 6U);
        EXPECT_EQ(spots.size(), shipped()[level].power_spots.size());
    }
}

TEST(HotelPowers, EachDoesWhatItSays) {
    const auto after = [](Power power) {
        Staff staff;
        staff.reach_goal();
        staff.shift().potions = {{0, power, 10'000}};
        staff.touch(shipped()[0].power_spots[0]);
        staff.touch(shipped()[0].desk);
        hold(staff.butler(), {.way = 1});
        staff.pass(20);
        EXPECT_TRUE(staff.shift().potions.empty());
        return staff.scene().shift;
    };

    EXPECT_GT(after(Power::speed).winston.velocity.x, run_speed);
    EXPECT_GT(after(Power::time).steps_left, 134 * second);
    EXPECT_TRUE(after(Power::shield).winston.shielded);
    EXPECT_LT(after(Power::freeze).winston.haunt_clock, 3);
    EXPECT_EQ(after(Power::inverted).winston.velocity.x, -run_speed);
    EXPECT_GT(after(Power::dark).charms.dark_until, 5 * second);
}

TEST(HotelFriends, BaldricHandsOverAPowerUpThatIsSometimesBadAndThenNeedsARest) {
    std::set<bool> good;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Staff staff(3, 1, seed);
        staff.reach_goal();
        EXPECT_EQ(staff.send(Talk{}), "not_now");
        staff.touch(shipped()[3].baldrics.at(0));

        EXPECT_EQ(staff.send(Talk{}), "accepted");
        EXPECT_EQ(staff.send(Talk{}), "not_now");
        good.insert(is_good(staff.shift().gift.power));
    }
    EXPECT_EQ(good.size(), 2U);
}

TEST(HotelWanderer, StaysForTwentyToThirtySeconds) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Staff staff(7, 1, seed);
        staff.reach_goal();
        staff.pass(21 * second);

        const Wanderer& wanderer = staff.shift().charms.wanderer;
        EXPECT_GE(wanderer.until - wanderer.since, 20 * second);
        EXPECT_LE(wanderer.until - wanderer.since, 30 * second);
    }
}

TEST(HotelRace, EverybodyHasTheSameOrderOfBagsAndSeesAFewRivals) {
    Staff staff(9, 6);
    Staff other_room(9, 1, 2);
    const auto order_of = [](Staff& room, Slot slot) {
        std::vector<std::int32_t> doors;
        for (int bag = 0; bag < 9; ++bag) {
            doors.push_back(room.shift(slot).door);
            room.deliver(slot);
        }
        return doors;
    };
    set_connected(staff.butler(2), false);

    const std::vector<std::int32_t> first = order_of(staff, 0);

    EXPECT_EQ(order_of(staff, 5), first);
    EXPECT_NE(order_of(other_room, 0), first);
    EXPECT_EQ(std::adjacent_find(first.begin(), first.end()), first.end());
    std::vector<std::int32_t> rivals;
    for (const Rival& rival : staff.scene().rivals) {
        rivals.push_back(rival.slot);
    }
    EXPECT_EQ(rivals, (std::vector{1, 3, 4}));
    EXPECT_EQ(outcome_of(staff.race.lesson, staff.butler()).stats.at("race"), 9);
}

TEST(HotelRace, ARacerHasAPlaceFromTheFirstBagOnAndEqualsShareOne) {
    Staff staff(0, 5);
    Staff alone;

    for (const int slot : {0, 1, 1, 2, 2, 3}) {
        staff.deliver(static_cast<Slot>(slot));
    }
    alone.deliver();

    std::vector<std::int32_t> places;
    for (Slot slot = 0; slot < 5; ++slot) {
        places.push_back(staff.scene(slot).place);
    }
    EXPECT_EQ(places, (std::vector{3, 1, 1, 3, 0}));
    EXPECT_EQ(alone.scene().place, 0);
}

TEST(HotelRace, StartingAgainOrAnEasierLevelGainsNoPlace) {
    Staff staff(4);
    for (const Command& next : {Command(Begin{}), Command(Choose{0}), Command(Begin{})}) {
        staff.deliver();
        staff.send(next);
        staff.send(Begin{});
    }

    EXPECT_EQ(outcome_of(staff.race.lesson, staff.butler()).stats.at("race"), 1);
}

TEST(HotelRace, AWinCountsOnceTheLastQuestionIsAnswered) {
    Staff staff;
    staff.race.lesson.shelves = {{0, 0, 5}};
    staff.shift().delivered = 3;
    staff.deliver();
    EXPECT_FALSE(outcome_of(staff.race.lesson, staff.butler()).finished);

    take_mark(staff.race.lesson, staff.butler(), {false, true, 1});

    EXPECT_TRUE(outcome_of(staff.race.lesson, staff.butler()).won);
    EXPECT_EQ(staff.butler().progress.open_levels, 2);
}

TEST(HotelRace, TheClockWaitsForAGuestsQuestionAndOnlyARightFirstTryEarnsTheFullTime) {
    for (const bool right : {true, false}) {
        Staff staff;
        staff.race.lesson.shelves = {{0, 0, 5}};
        staff.deliver();
        const std::int32_t left = staff.shift().steps_left;
        ASSERT_TRUE(question_for(staff.race.lesson, staff.butler())->open);
        EXPECT_FALSE(staff.butler().running());
        for (const Command& escape : {Command(Proceed{1}), Command(Begin{}), Command(Quit{})}) {
            EXPECT_EQ(staff.send(escape), "not_now");
        }

        take_mark(staff.race.lesson, staff.butler(), {right, true, 1});

        EXPECT_EQ(staff.send(Proceed{1}), "accepted");
        EXPECT_EQ(staff.shift().steps_left, left + (right ? 20 : 10) * second);
    }
}

} // namespace
} // namespace chalkade::hotel
