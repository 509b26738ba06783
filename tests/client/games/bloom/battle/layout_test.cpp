#include "client/games/bloom/battle/layout.hpp"

#include "client/games/bloom/paint/board_frame.hpp"
#include "client/shell/game/stage.hpp"

#include <gtest/gtest.h>

#include <array>

namespace chalkade::bloom::battle {
namespace {

constexpr std::array<Rect, 7> screens{{{0, 0, 360, 640},
                                       {0, 0, 640, 360},
                                       {0, 0, 844, 390},
                                       {0, 0, 720, 960},
                                       {0, 0, 700, 720},
                                       {0, 0, 960, 720},
                                       {0, 0, 1280, 720}}};

bool inside(Rect rect, Rect room) {
    return rect.x >= room.x - 0.01F && rect.y >= room.y - 0.01F &&
           rect.right() <= room.right() + 0.01F && rect.bottom() <= room.bottom() + 0.01F;
}

TEST(BattleLayout, NothingCoversTheBoardOrTheMenuCornerOnAnyScreen) {
    for (const Rect screen : screens) {
        for (const float text_scale : {1.0F, 1.5F, 2.0F}) {
            SCOPED_TRACE(testing::Message() << screen.width << "x" << screen.height);
            const Layout layout = lay_out_battle(screen, text_scale);
            const Rect menu_button = Rect{screen.width - menu_corner, 0, menu_corner, 72}.inset(8);

            EXPECT_TRUE(inside(layout.board, screen) && inside(layout.dock, screen));
            EXPECT_TRUE(layout.board.overlap(layout.dock).empty());
            EXPECT_TRUE(layout.board.overlap(layout.bar).empty());
            EXPECT_TRUE(layout.dock.overlap(layout.bar).empty());
            EXPECT_TRUE(layout.dock.overlap(menu_button).empty());
            EXPECT_GE(BoardFrame({}, layout.board).side(), 16);
        }
    }
}

TEST(BattleLayout, OnALaptopATileIsAsLargeAsATouchTarget) {
    const Layout layout = lay_out_battle({0, 0, 1280, 720}, 1);

    EXPECT_GE(BoardFrame({}, layout.board).side(), 48);
    EXPECT_EQ(layout.dock.right(), 1280);
    EXPECT_EQ(layout.dock.bottom(), 720);
}

TEST(BattleLayout, AnUprightPhoneHasTheDockUnderTheBoard) {
    const Layout layout = lay_out_battle({0, 0, 360, 640}, 1);

    EXPECT_EQ(layout.board.width, 360);
    EXPECT_GE(layout.dock.y, layout.board.bottom());
}

TEST(Pins, TheEarlierOfTwoCloseOnesIsKeptAndEachCanBeTouched) {
    const Rect room{0, 100, 360, 240};
    const std::array<Vec2, 3> positions{{{100, 200}, {116, 200}, {5, 335}}};

    const std::vector<std::optional<Rect>> pins = spaced_pins(positions, room);

    EXPECT_EQ(pins.at(0), Rect::around({100, 200}, {48, 48}));
    EXPECT_FALSE(pins.at(1));
    EXPECT_EQ(pins.at(2), (Rect{0, 292, 48, 48}));
}

TEST(Tags, ALoneFormulaHoversOverItsTower) {
    const std::array wishes{TagWish{{200, 200, 44, 80}, {110, 26}}};

    const Rect tag = place_tags(wishes, {0, 0, 1000, 600}).at(0);

    EXPECT_EQ(tag.center().x, 222);
    EXPECT_NEAR(tag.bottom(), 200, 5);
}

TEST(Tags, AFormulaMakesWayForTheRoad) {
    const std::array wishes{TagWish{{200, 200, 44, 80}, {110, 26}}};
    const std::array road{Rect{0, 150, 1000, 48}};

    EXPECT_TRUE(place_tags(wishes, {0, 0, 1000, 600}, road).at(0).overlap(road[0]).empty());
}

TEST(Tags, TowersShoulderToShoulderKeepEveryFormulaReadableAndInSight) {
    const Rect room{0, 0, 1000, 600};
    for (const Vec2 corner : {Vec2{0, 0}, Vec2{400, 300}, Vec2{810, 470}}) {
        std::vector<TagWish> wishes;
        for (const float down : {0.0F, 48.0F}) {
            for (const float across : {0.0F, 48.0F, 96.0F, 144.0F}) {
                wishes.push_back({{corner.x + across, corner.y + down, 44, 80}, {120, 26}});
            }
        }
        const std::vector<Rect> tags = place_tags(wishes, room);
        for (std::size_t one = 0; one < tags.size(); ++one) {
            EXPECT_TRUE(inside(tags[one], room));
            for (std::size_t other = 0; other < one; ++other) {
                EXPECT_TRUE(tags[one].overlap(tags[other]).empty()) << one << " and " << other;
            }
        }
    }
}

} // namespace
} // namespace chalkade::bloom::battle
