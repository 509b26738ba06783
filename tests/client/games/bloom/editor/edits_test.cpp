#include "client/games/bloom/editor/draft.hpp"
#include "client/games/bloom/editor/edits.hpp"
#include "client/games/bloom/editor/road_edits.hpp"
#include "common/core/random.hpp"
#include "common/games/bloom/level/bounds.hpp"
#include "common/games/bloom/level/lint.hpp"
#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

namespace chalkade::bloom::editor {
namespace {

using Corners = std::vector<Point>;

/// With the origin at the bottom left.
Level level_with(Corners road) {
    Level level = with_axes(starter_level(), {0, 0});
    level.ground.terrain = {};
    level.ground.road = std::move(road);
    return level;
}

Level with_flowers(std::int32_t flowers) {
    Level level = starter_level();
    level.flowers = flowers;
    return level;
}

TEST(EditorDraft, UndoAndRedoWalkThroughTheChangesUntilANewOneIsMade) {
    Draft draft(with_flowers(1));
    EXPECT_FALSE(draft.change(with_flowers(1)));
    EXPECT_FALSE(draft.can_undo());
    draft.change(with_flowers(2));
    draft.change(with_flowers(3));

    draft.undo();
    draft.undo();
    EXPECT_EQ(draft.level().flowers, 1);
    draft.redo();
    EXPECT_EQ(draft.level().flowers, 2);

    draft.change(with_flowers(4));
    EXPECT_FALSE(draft.can_redo());
}

TEST(EditorDraft, AStrokeIsUndoneAsOne) {
    Draft draft(with_flowers(1));
    draft.change(with_flowers(2), "brush");
    draft.change(with_flowers(3), "brush");
    draft.end_stroke();
    draft.change(with_flowers(4), "brush");

    draft.undo();
    EXPECT_EQ(draft.level().flowers, 3);
    draft.undo();
    EXPECT_EQ(draft.level().flowers, 1);
}

TEST(EditorDraft, ItRemembersTheLast200Changes) {
    Draft draft(with_flowers(0));
    for (std::int32_t flowers = 1; flowers <= 250; ++flowers) {
        draft.change(with_flowers(flowers));
    }
    while (draft.can_undo()) {
        draft.undo();
    }
    EXPECT_EQ(draft.level().flowers, 50);
}

TEST(EditorRoad, ItStartsOnTheNearestEdge) {
    EXPECT_EQ(with_corner(level_with({}), {2, 7})->ground.road, (Corners{{0, 7}}));
    EXPECT_EQ(with_corner(level_with({}), {9, 11})->ground.road, (Corners{{9, 12}}));
}

TEST(EditorRoad, ACornerSnapsToTheGridOrTo45Degrees) {
    EXPECT_EQ(with_corner(level_with({{0, 5}}), {9, 6})->ground.road.back(), (Point{9, 5}));
    EXPECT_EQ(with_corner(level_with({{0, 5}}), {6, 9})->ground.road.back(), (Point{5, 10}));
}

TEST(EditorRoad, GoingStraightOnAddsNoCorner) {
    EXPECT_EQ(with_corner(level_with({{0, 5}, {4, 5}}), {9, 5})->ground.road,
              (Corners{{0, 5}, {9, 5}}));
}

TEST(EditorRoad, ItCannotGoBackOrAcrossItselfEvenBetweenGridPoints) {
    const Corners next = next_corners(level_with({{0, 0}, {4, 4}, {4, 1}}).ground);

    EXPECT_FALSE(holds(next, Point{4, 2}));
    EXPECT_TRUE(holds(next, Point{2, 1}));
    EXPECT_FALSE(holds(next, Point{1, 1}));
    EXPECT_TRUE(holds(next, Point{3, 2}));
    EXPECT_FALSE(holds(next, Point{2, 3}));
}

TEST(EditorRoad, ItClearsRocksAndNoRockIsPaintedOnIt) {
    Level level = with_terrain(level_with({{0, 5}}), {3, 4}, {3, 6}, Terrain::rock);
    level = *with_corner(level, {9, 5});
    level = with_terrain(level, {6, 4}, {6, 6}, Terrain::rock);

    for (const std::int32_t x : {3, 6}) {
        EXPECT_EQ(level.ground.terrain_at({x, 4}), Terrain::rock);
        EXPECT_EQ(level.ground.terrain_at({x, 5}), Terrain::grass);
        EXPECT_EQ(level.ground.terrain_at({x, 6}), Terrain::rock);
    }
}

TEST(EditorRoad, AMovedCornerGetsABendAndTheEntryStaysOnTheEdge) {
    const Level level = level_with({{0, 5}, {10, 5}});

    EXPECT_EQ(with_corner_moved(level, 1, {10, 8})->ground.road,
              (Corners{{0, 5}, {7, 5}, {10, 8}}));
    EXPECT_EQ(with_corner_moved(level, 0, {1, 7})->ground.road, (Corners{{0, 7}, {2, 5}, {10, 5}}));
}

TEST(EditorRoad, ACornerIsNotMovedAcrossTheRoad) {
    EXPECT_FALSE(with_corner_moved(level_with({{0, 5}, {10, 5}, {10, 8}, {5, 8}}), 3, {5, 2}));
}

TEST(EditorEdits, MovingTheOriginRenumbersEverythingAndMovesNothing) {
    Level level = with_terrain(level_with({{0, 5}, {15, 5}}), {2, 9}, {2, 9}, Terrain::mud);
    level.towers = {{TowerKind::bomb, {7, 7}}};

    level = with_origin(level, {10, 6});

    EXPECT_EQ(level.ground.axes, (Axes{-10, -6}));
    EXPECT_EQ(level.ground.road, (Corners{{-10, -1}, {5, -1}}));
    EXPECT_EQ(level.towers[0].at, (Point{-3, 1}));
    EXPECT_EQ(level.ground.terrain_at({-8, 3}), Terrain::mud);
}

TEST(EditorEdits, ATowerIsPlacedOnlyWhereAPlayerCouldBuildIt) {
    const Level level = level_with({{0, 5}, {15, 5}});
    const Level placed = with_tower_switched(level, TowerKind::drop, {7, 7});

    EXPECT_EQ(placed.towers, (std::vector<PlacedTower>{{TowerKind::drop, {7, 7}}}));
    EXPECT_EQ(with_tower_switched(placed, TowerKind::bomb, {7, 7}), level);
    EXPECT_EQ(with_tower_switched(level, TowerKind::drop, {7, 5}), level);
    EXPECT_EQ(with_tower_switched(level, TowerKind::drop, {7, 12}), level);
    EXPECT_EQ(with_terrain(placed, {7, 7}, {7, 7}, Terrain::water), placed);
}

TEST(EditorEdits, ATitleIsOneLineOfAtMost40Characters) {
    EXPECT_EQ(with_title({}, "Õun\n\"ja\"\tpirn").title, "Õun\"ja\"pirn");
    EXPECT_EQ(with_title({}, std::string(39, 'a') + "õõõ").title, std::string(39, 'a') + "õ");
}

Level edited(Level level, Random& random) {
    const Axes axes = level.ground.axes;
    const std::int32_t x = random.between(axes.left, axes.right());
    const Point point{x, random.between(axes.bottom, axes.top())};
    const std::uint32_t number = random.below(60);
    switch (random.below(8)) {
    case 0:
        return with_corner(level, point).value_or(level);
    case 1:
    case 2:
        return with_corner_moved(level, number % level.ground.road.size(), point).value_or(level);
    case 3:
        return with_terrain(level, point, {0, 0}, static_cast<Terrain>(number % 4));
    case 4:
        return with_origin(level, point);
    case 5:
        return with_tower_switched(level, static_cast<TowerKind>(number % 4), point);
    case 6:
        return with_another_wave(level);
    default:
        return with_another_group(level, 0, static_cast<BloomerKind>(number % 10));
    }
}

TEST(EditorEdits, AnyRunOfEditsLeavesALawfulRoadAndAFileThatReadsBack) {
    for (std::uint64_t seed = 0; seed < test::seed_count(6); ++seed) {
        Random random(seed);
        Level level = starter_level();
        for (int edit = 0; edit < 150; ++edit) {
            level = edited(level, random);
            const Result<Level> read = parse_level(write_level(level));
            ASSERT_TRUE(read) << read.error().message;
            ASSERT_EQ(*read, level);
            for (const Flaw& flaw : flaws_in(level)) {
                const bool unfinished = flaw.code == "no_road" || flaw.code == "road_too_short";
                ASSERT_TRUE(unfinished || flaw.code.find("road") == std::string::npos)
                    << "seed " << seed << ": " << flaw.message;
            }
        }
    }
}

} // namespace
} // namespace chalkade::bloom::editor
