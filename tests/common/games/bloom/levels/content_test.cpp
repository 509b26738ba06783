#include "common/games/bloom/level/generated.hpp"
#include "common/games/bloom/level/lint.hpp"
#include "tests/common/games/bloom/levels/shipped.hpp"
#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

#include <set>

namespace chalkade::bloom {
namespace {

std::set<BloomerKind> bosses_in(const Wave& wave) {
    std::set<BloomerKind> bosses;
    for (const Group& group : wave.groups) {
        if (is_boss(group.kind)) {
            bosses.insert(group.kind);
        }
    }
    return bosses;
}

bool road_hides_an_axis(const Level& level) {
    const std::vector<Point>& road = level.ground.road;
    return std::adjacent_find(road.begin(), road.end(), [](Point from, Point to) {
               return (from.x == 0 && to.x == 0) || (from.y == 0 && to.y == 0);
           }) != road.end();
}

void expect_room_under_every_dial(const Level& designed) {
    for (const EquationDial dial : every_dial) {
        SCOPED_TRACE(name_of(dial));
        const Level level = with_dial(designed, dial);
        const Choice choice = choice_in(level);

        EXPECT_TRUE(flaws_in(level).empty()) << flaws_in(level).front().message;
        EXPECT_GE(choice.places, 40);
        EXPECT_GE(choice.slopes.size(), 4U);
        EXPECT_FALSE(road_hides_an_axis(level));
    }
}

TEST(BloomContent, ATutorialIsFollowedByThreeWorldsOfFive) {
    EXPECT_EQ(level_count, 16);
    EXPECT_EQ(level_id(0), "tutorial");
    EXPECT_EQ(level_id(5), "1-5");
    EXPECT_EQ(level_id(6), "2-1");
    EXPECT_EQ(level_id(15), "3-5");
}

TEST(BloomContent, TheTutorialHasOneOfEachTowerAndIsEnteredFromTheBottomLeft) {
    const Level tutorial = shipped(0);

    ASSERT_EQ(tutorial.towers.size(), 2U);
    EXPECT_EQ(tutorial.towers[0].kind, TowerKind::drop);
    EXPECT_EQ(tutorial.towers[1].kind, TowerKind::bomb);
    EXPECT_EQ(tutorial.ground.axes, Axes{});
    EXPECT_EQ(tutorial.ground.road.front().x, 0);
    EXPECT_LE(tutorial.ground.road.front().y, 1);
    EXPECT_EQ(tutorial.aiming.modes, std::vector{AimMode::given});
}

TEST(BloomContent, TheTutorialsFirstCardTellsAFromB) {
    const Level tutorial = shipped(0);
    const Point tower = tutorial.towers.at(0).at;

    for (std::uint32_t salt = 0; salt < 20; ++salt) {
        const Sites sites(tutorial.ground, tutorial.aiming, salt);
        EXPECT_EQ(line_through(tower, sites.gathering(TowerKind::drop, tower).value()),
                  (Line{2, 3}));
    }
}

TEST(BloomContent, TheVeryFirstWaveIsFiveOfTypeOneAndTwoOfTypeTwoTwoSecondsApart) {
    EXPECT_EQ(shipped(0).waves.front(),
              (Wave{{{BloomerKind::sprout, 5, 2'000, 100}, {BloomerKind::thorn, 2, 2'000, 100}}}));
}

TEST(BloomContent, LevelsOneToThreeBringCardsAdjustingAndWriting) {
    EXPECT_EQ(shipped(1).aiming.modes, std::vector{AimMode::cards});
    EXPECT_EQ(shipped(2).aiming.modes, std::vector{AimMode::adjust});
    EXPECT_EQ(shipped(3).aiming.modes, std::vector{AimMode::write});
    EXPECT_EQ(shipped(1).tray, std::vector{TowerKind::drop});
    EXPECT_EQ(turns_in(shipped(1)), 0U);
}

TEST(BloomContent, EveryLevelStartsWithAHundredFlowersAndIsEnteredFromTheLeft) {
    for (std::int32_t number = 0; number < level_count; ++number) {
        const Level level = shipped(number);

        EXPECT_EQ(level.flowers, 100) << level_id(number);
        EXPECT_EQ(level.ground.road.front().x, level.ground.axes.left) << level_id(number);
        EXPECT_EQ(level.ground.axes.left, b_matters(level.aiming) ? -10 : 0) << level_id(number);
    }
}

TEST(BloomContent, EachWorldHasItsLandAndEndsWithABossOfItsOwn) {
    constexpr std::array lands{Land::meadow, Land::marsh, Land::crags};
    std::set<BloomerKind> met;
    for (std::int32_t number = 1; number < level_count; ++number) {
        const Level level = shipped(number);
        const std::set<BloomerKind> bosses = bosses_in(level.waves.back());

        EXPECT_EQ(level.ground.land, lands.at(static_cast<std::size_t>(number - 1) / 5));
        EXPECT_EQ(bosses.size(), number % 5 == 0 ? 1U : 0U) << level_id(number);
        met.insert(bosses.begin(), bosses.end());
    }
    EXPECT_EQ(met.size(), 3U);
}

TEST(BloomContent, WhatIsUnlockedStaysUntilEverythingIs) {
    for (std::int32_t number = 2; number < level_count; ++number) {
        const Level before = shipped(number - 1);
        const Level level = shipped(number);

        EXPECT_TRUE(std::includes(level.tray.begin(), level.tray.end(), before.tray.begin(),
                                  before.tray.end()));
        EXPECT_TRUE(std::includes(level.ammo.begin(), level.ammo.end(), before.ammo.begin(),
                                  before.ammo.end()));
        EXPECT_GE(level.upgrades, before.upgrades);
        EXPECT_GE(level.aiming.traps, before.aiming.traps);
        EXPECT_LE(level.aiming.preview, before.aiming.preview);
    }
    const Level last = shipped(level_count - 1);
    EXPECT_EQ(last.tray.size(), 4U);
    EXPECT_EQ(last.ammo.size(), 4U);
    EXPECT_TRUE(last.upgrades && last.aiming.traps && !last.aiming.preview);
}

TEST(BloomContent, EveryModePromptTerrainAndBloomerIsMet) {
    std::set<AimMode> modes;
    std::set<CardPrompt> prompts;
    std::set<Terrain> terrain;
    std::set<BloomerKind> bloomers;
    for (std::int32_t number = 0; number < level_count; ++number) {
        const Level level = shipped(number);
        modes.insert(level.aiming.modes.begin(), level.aiming.modes.end());
        if (holds(level.aiming.modes, AimMode::cards)) {
            prompts.insert(level.aiming.prompts.begin(), level.aiming.prompts.end());
        }
        terrain.insert(level.ground.terrain.begin(), level.ground.terrain.end());
        for (const Wave& wave : level.waves) {
            for (const Group& group : wave.groups) {
                bloomers.insert(group.kind);
            }
        }
    }
    EXPECT_EQ(modes.size(), 5U);
    EXPECT_EQ(prompts.size(), 4U);
    EXPECT_EQ(terrain.size(), 4U);
    EXPECT_GE(bloomers.size(), 5U + 3U);
}

TEST(BloomContent, TheLastLevelIsExtremeWithFractionsFourQuadrantsAndAnOddRoad) {
    const Level level = shipped(level_count - 1);

    EXPECT_TRUE(level.aiming.extreme);
    EXPECT_EQ(level.ground.axes, (Axes{-10, -6}));
    EXPECT_TRUE(holds(choice_in(level).slopes, *Rational::of(2, 3)));
    EXPECT_GT(turns_in(level), 5U);
}

TEST(BloomContent, EveryLevelLeavesPlentyOfPlacesAndSeveralSlopesUnderEveryDial) {
    for (std::int32_t number = 0; number < level_count; ++number) {
        SCOPED_TRACE(level_id(number));
        expect_room_under_every_dial(shipped(number));
    }
}

TEST(GeneratedLevels, ASkirmishFollowsBothDials) {
    constexpr std::array<std::array<std::size_t, 2>, 3> turns{{{0, 0}, {1, 2}, {3, 5}}};
    for (std::uint64_t seed = 0; seed < test::seed_count(42); ++seed) {
        SCOPED_TRACE(seed);
        const EquationDial dial = every_dial.at(seed % every_dial.size());

        const Level level = skirmish_level(seed, dial, every_road.at(seed % 3));

        EXPECT_GE(turns_in(level), turns.at(seed % 3)[0]);
        EXPECT_LE(turns_in(level), turns.at(seed % 3)[1]);
        EXPECT_EQ(level.aiming.modes, with_dial(shipped(1), dial).aiming.modes);
        EXPECT_EQ(level.aiming.extreme, dial == EquationDial::extreme);
        EXPECT_TRUE(read_playable_level(write_level(level)));
        EXPECT_FALSE(road_hides_an_axis(level));
    }
}

TEST(GeneratedLevels, ChallengesHaveRoomUnderEveryDial) {
    for (std::uint64_t seed = 0; seed < test::seed_count(12); ++seed) {
        SCOPED_TRACE(seed);
        const auto number = static_cast<std::int32_t>(seed) - 2;
        expect_room_under_every_dial(daily_level(number));
        expect_room_under_every_dial(weekly_level(number));
        expect_room_under_every_dial(timed_level(seed));
    }
}

TEST(GeneratedLevels, ADateGivesEverybodyTheSameLevelAndTheNextDateAnother) {
    EXPECT_EQ(daily_level(20'800), daily_level(20'800));
    EXPECT_NE(daily_level(20'800).ground, daily_level(20'801).ground);
    EXPECT_EQ(weekly_level(2'970), weekly_level(2'970));
    EXPECT_NE(weekly_level(2'970).ground, weekly_level(2'971).ground);
}

} // namespace
} // namespace chalkade::bloom
