#include "tests/common/games/hotel/hotels.hpp"

#include <gtest/gtest.h>

#include <set>

namespace chalkade::hotel {
namespace {

std::vector<Place> path_of(const Building& building, std::int32_t steps, std::uint32_t seed = 1) {
    std::vector<Place> places;
    for (std::int32_t time = 0; time < steps; ++time) {
        places.push_back(sighting_of(building, building.haunts().at(0), seed, time).at);
    }
    return places;
}

/// The steps from one take-off to the next, and the greatest height.
std::pair<std::vector<int>, Length> beat_of(const Building& building) {
    const std::vector<Place> path = path_of(building, 3'000);
    std::vector<int> gaps;
    Length highest = 0;
    for (int time = 1, last = 0; time < std::ssize(path); ++time) {
        highest = std::max(highest, path[time].y);
        if (path[time].y > 0 && path[time - 1].y == 0) {
            gaps.push_back(time - std::exchange(last, time));
        }
    }
    return {{gaps.begin() + 1, gaps.end()}, highest};
}

TEST(HotelKnockouts, EveryHauntThrowsHimBackStunsHimForThreeSecondsAndLeavesHimSafeForThree) {
    for (const char haunt : std::string("cCkdzsh")) {
        Stunt stunt({".........." + std::string(1, haunt) + ".........."}, 0, 10);
        for (int step = 0; step < 2'000 && !stunt.knocked; ++step) {
            stunt.hold(0, 1);
        }
        ASSERT_TRUE(stunt.knocked) << haunt;
        const Length hit_at = stunt.winston.at.x;
        while (!stunt.winston.grounded()) {
            stunt.hold(1, 1);
        }
        const Place lying = stunt.winston.at;
        EXPECT_GT(std::abs(lying.x - hit_at), body);

        ++stunt.presses;
        stunt.hold(1, 3 * steps_per_second - 1);
        EXPECT_EQ(stunt.winston.at, lying);
        EXPECT_GT(stunt.winston.stun, 0);
        stunt.hold(0, 1);
        for (int step = 1; step < 3 * steps_per_second; ++step) {
            stunt.winston.at = sighting_of(stunt.building, stunt.building.haunts()[0], 0,
                                           stunt.winston.haunt_clock)
                                   .at;
            stunt.hold(0, 1);
            ASSERT_EQ(stunt.winston.stun, 0) << haunt;
        }
        EXPECT_EQ(stunt.winston.safe, 1);
    }
}

TEST(HotelKnockouts, AShieldTakesOneAndTheFrozenStandStillAndDoNoHarm) {
    Stunt shielded({"..........c.........."}, 0, 5);
    Stunt frozen = shielded;
    shielded.winston.shielded = true;
    shielded.winston.at.x = middle_of(10);
    frozen.charms.frozen_until = 500;
    frozen.winston.at.x = middle_of(10);

    while (shielded.winston.shielded) {
        shielded.hold(0, 1);
    }
    frozen.hold(0, 400);

    EXPECT_FALSE(shielded.knocked);
    EXPECT_FALSE(frozen.knocked);
    EXPECT_EQ(frozen.winston.haunt_clock, 1);
    shielded.hold(0, 200);
    EXPECT_TRUE(shielded.knocked);
}

TEST(HotelCabinets, EachKindHasItsOwnSteadyBeatAndMoodyOnesChangeTheirs) {
    const auto [slow, slow_height] = beat_of(Building({"c"}));
    const auto [quick, quick_height] = beat_of(Building({"C"}));
    const auto [skipping, skipping_height] = beat_of(Building({"k"}));
    const auto kinds = [](const std::vector<int>& gaps) {
        return std::set(gaps.begin(), gaps.end()).size();
    };

    EXPECT_EQ(kinds(slow), 1U);
    EXPECT_EQ(kinds(quick), 1U);
    EXPECT_EQ(kinds(skipping), 2U);
    EXPECT_LT(quick[0], slow[0]);
    EXPECT_EQ((std::set{slow_height, quick_height, skipping_height}).size(), 3U);
    EXPECT_GT(quick_height, body * 3 / 2);
    EXPECT_GT(kinds(beat_of(Building({"c"}, true)).first), 3U);
}

TEST(HotelPatrols, TurnAtWallsAndObstaclesAndAZombieIsSlowerThanADog) {
    const std::vector<Place> dog = path_of(Building({"..#...d...|.........."}), 1'000);
    const std::vector<Place> zombie = path_of(Building({"..#...z...|.........."}), 2);
    const auto [left, right] = std::minmax_element(
        dog.begin(), dog.end(), [](Place one, Place other) { return one.x < other.x; });

    EXPECT_EQ(left->x / cell, 3);
    EXPECT_EQ(right->x / cell, 9);
    EXPECT_LT(2 * (zombie[1].x - zombie[0].x), dog[1].x - dog[0].x);
}

TEST(HotelOoze, CoversWhereAZombieHasBeenInTheLastFourSecondsAndIsAsSlipperyAsIce) {
    const Building building({"..#..z......#........"});
    const std::vector<Place> path = path_of(building, 1'500);
    for (std::int32_t time = 0; time < 1'500; time += 7) {
        const auto [left, right] =
            std::minmax_element(path.begin() + std::max(0, time - 240), path.begin() + time + 1,
                                [](Place one, Place other) { return one.x < other.x; });
        const Ooze ooze = ooze_of(building.haunts()[0], time);
        ASSERT_NEAR(ooze.left, left->x, 20) << time;
        ASSERT_NEAR(ooze.right, right->x, 20) << time;
    }
    Stunt stunt({"..z.................."}, 0, 0);
    stunt.hold(0, 200);
    EXPECT_EQ(stunt.winston.footing, Footing::floor);
    stunt.hold(1, 25);
    EXPECT_EQ(stunt.winston.footing, Footing::slippery);
}

TEST(HotelWanderer, DriftsThroughWallsAndNeverStunsButKicksOrThrowsHimToTheRoseBush) {
    std::set<bool> thrown;
    for (std::uint32_t seed = 0; seed < 8; ++seed) {
        Stunt stunt(std::vector(4, std::string("..........|..........")), 3, 19);
        stunt.charms = {.seed = seed, .wanderer = {{middle_of(5), 3 * storey}, {42, 0}, 0, 280}};
        while (stunt.winston.kicked == 0 && stunt.winston.clock < 280) {
            stunt.hold(0, 1);
        }
        const bool at_the_bush = stunt.winston.at.x == rose_bush;
        thrown.insert(at_the_bush);
        stunt.hold(0, 150);

        EXPECT_TRUE(at_the_bush || stunt.column() > 20) << "he is kicked into the shaft";
        EXPECT_FALSE(stunt.knocked);
    }
    EXPECT_EQ(thrown.size(), 2U);
}

} // namespace
} // namespace chalkade::hotel
