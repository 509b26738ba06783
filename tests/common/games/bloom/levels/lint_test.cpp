#include "common/games/bloom/level/lint.hpp"
#include "tests/common/games/bloom/levels/shipped.hpp"

#include <gtest/gtest.h>

namespace chalkade::bloom {
namespace {

class LevelLint : public testing::Test {
protected:
    LevelLint() {
        level.ground.road = {{0, 6}, {18, 6}};
        level.aiming.slopes = {-2, -1, 1, 2};
        level.waves = {{{Group{}}}};
    }

    /// Each as "code field".
    std::string flaws() const {
        std::string text;
        for (const Flaw& flaw : flaws_in(level)) {
            text += (text.empty() ? "" : ", ") + flaw.code + " " + flaw.field;
        }
        return text;
    }

    std::string flaws_with_road(std::vector<Point> road) {
        level.ground.road = std::move(road);
        return flaws();
    }

    Level level;
};

TEST_F(LevelLint, APlainLevelHasNoFlaws) {
    EXPECT_EQ(flaws(), "");
}

TEST_F(LevelLint, TheRoadRunsFromTheEdgeThroughGridPointsWithoutMeetingItself) {
    EXPECT_EQ(flaws_with_road({{0, 6}}), "no_road road");
    EXPECT_EQ(flaws_with_road({{1, 6}, {18, 6}}), "road_not_from_edge road[0]");
    EXPECT_EQ(flaws_with_road({{0, 6}, {21, 6}}), "off_the_board road[1]");
    EXPECT_EQ(flaws_with_road({{0, 6}, {18, 7}}), "road_crooked road[1]");
    EXPECT_EQ(flaws_with_road({{0, 6}, {8, 6}}), "road_too_short road");
    EXPECT_EQ(flaws_with_road({{0, 6}, {0, 6}, {18, 6}}), "road_meets_itself road[1]");
    EXPECT_EQ(flaws_with_road({{0, 6}, {18, 6}, {15, 6}}), "road_meets_itself road[2]");
    EXPECT_EQ(flaws_with_road({{0, 6}, {9, 6}, {9, 9}, {3, 3}}), "road_meets_itself road[3]");
    EXPECT_EQ(flaws_with_road({{0, 0}, {9, 9}, {9, 4}, {4, 9}}), "road_meets_itself road[3]");
}

TEST_F(LevelLint, ARockOnTheRoadIsPointedAt) {
    level.ground.set_terrain({4, 6}, Terrain::rock);

    ASSERT_EQ(flaws(), "rock_on_road terrain[6]");
    EXPECT_EQ(flaws_in(level).front().at, (Point{4, 6}));
}

TEST_F(LevelLint, AimingNeedsAModeAPromptAndSlopes) {
    level.aiming = {.modes = {}, .prompts = {}};

    EXPECT_EQ(flaws(), "no_modes aiming.modes, no_prompts aiming.prompts, no_slopes aiming.slopes");
}

TEST_F(LevelLint, ALevelOfBombsNeedsNoSlopes) {
    level.aiming.slopes.clear();
    level.tray = {TowerKind::bomb};

    EXPECT_EQ(flaws(), "");
}

TEST_F(LevelLint, SlopesThatReachNoRoadDoNotCount) {
    level.aiming.slopes = {-8, -1, 1, 8};
    EXPECT_EQ(choice_in(level).slopes, (std::vector<Rational>{-1, 1}));
    EXPECT_EQ(flaws(), "few_slopes aiming.slopes");

    level.aiming.slopes = {-8, 8};
    EXPECT_EQ(choice_in(level).places, 0);
    EXPECT_EQ(flaws(), "few_places aiming.slopes");
}

TEST_F(LevelLint, APlacedTowerStandsWhereAPlayerCouldBuildIt) {
    level.towers = {
        {TowerKind::drop, {8, 8}}, {TowerKind::bomb, {8, 8}}, {TowerKind::drop, {5, 6}}};

    EXPECT_EQ(flaws(), "tower_cannot_stand towers[1].at, tower_cannot_stand towers[2].at");
}

TEST_F(LevelLint, TheFlowersPayForAFirstTowerUnlessOneIsPlaced) {
    level.flowers = 50;
    EXPECT_EQ(flaws(), "");

    level.flowers = 49;
    EXPECT_EQ(flaws(), "no_first_tower tray");

    level.towers = {{TowerKind::drop, {8, 8}}};
    EXPECT_EQ(flaws(), "");
}

TEST_F(LevelLint, EveryWaveHasBloomers) {
    level.waves.emplace_back();
    EXPECT_EQ(flaws(), "empty_wave waves[1].groups");

    level.waves.clear();
    EXPECT_EQ(flaws(), "no_waves waves");
}

TEST_F(LevelLint, OtherAxesMoveNothingOnTheBoard) {
    level.ground.set_terrain({3, 1}, Terrain::water);
    level.towers = {{TowerKind::drop, {8, 8}}};

    const Level moved = with_axes(level, {-10, -4});

    EXPECT_EQ(moved.ground.road, (std::vector<Point>{{-10, 2}, {8, 2}}));
    EXPECT_EQ(moved.towers.front().at, (Point{-2, 4}));
    EXPECT_EQ(moved.ground.terrain_at({-7, -3}), Terrain::water);
    EXPECT_EQ(with_axes(moved, {}), level);
}

TEST_F(LevelLint, ADialMovesTheYAxisMidBoardOnlyOnceBMatters) {
    EXPECT_EQ(with_dial(level, EquationDial::as_designed), level);
    EXPECT_EQ(with_dial(level, EquationDial::cards).ground.axes, Axes{});
    EXPECT_EQ(with_dial(level, EquationDial::write).ground.axes, (Axes{-10, 0}));
    EXPECT_EQ(with_dial(level, EquationDial::table).aiming.modes, std::vector{AimMode::table});
}

TEST_F(LevelLint, ExtremeHasFractionsAndFourQuadrantsWithTheAxisBesideTheRoad) {
    const Level extreme = with_dial(level, EquationDial::extreme);

    EXPECT_TRUE(extreme.aiming.extreme);
    EXPECT_TRUE(holds(choice_in(extreme).slopes, *Rational::of(-2, 3)));
    EXPECT_EQ(extreme.ground.axes, (Axes{-10, -5}));
}

TEST_F(LevelLint, ADialMovesAPlacedTowerThatItLeavesWithoutATarget) {
    level.towers = {{TowerKind::drop, {16, 4}}, {TowerKind::drop, {2, 8}}};
    ASSERT_EQ(flaws(), "");

    level = with_dial(level, EquationDial::write);

    EXPECT_EQ(flaws(), "");
    EXPECT_EQ(level.towers[0].at, (Point{6, 4}));
    EXPECT_NE(level.towers[1].at, (Point{-8, 8}));
}

} // namespace
} // namespace chalkade::bloom
