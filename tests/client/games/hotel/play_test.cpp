// The whole client with the real view, on the rig's clock.
#include "client/games/hotel/look/trimmings.hpp"
#include "client/games/hotel/play/guide.hpp"
#include "client/games/hotel/view.hpp"
#include "tests/client/games/named_assets.hpp"
#include "tests/client/tab/tab.hpp"

#include <gtest/gtest.h>

namespace chalkade::test {
namespace {

using namespace hotel;
using Touch = PointerEvent::Kind;
using Button = Gamepad::Button;

class AtTheHotel : public testing::Test {
protected:
    AtTheHotel() {
        tablet.views = {view_entry()};
        tablet.viewport = {800, 480};
        tablet.frame_time = 20;
        tab.emplace(tablet, Launch{"", room.room.code, "Mari"});
        tab->pass(1'000);
        witness = &room.join("Friend");
        witness->command(encode_command(Begin{}));
    }

    Rival mari() const { return read_scene(witness->rows()).rivals.at(0); }
    void touch(Touch kind, const std::string& id, std::int64_t finger) {
        tab->frame({PointerEvent{kind, tab->node(id).rect.center(), finger}});
    }

    Classroom room{{.game = "hotel"}};
    Tablet tablet{room};
    std::optional<Tab> tab;
    Session* witness = nullptr;
};

TEST(ComingToTheHotel, AFingerUsedInTheLobbyMeansThatTheFirstCardShowsNoKeys) {
    Classroom room{{.game = "hotel", .started = false}};
    Tablet tablet{room};
    tablet.views = {view_entry()};
    Tab tab(tablet, Launch{"", room.room.code, "Mari"});
    tab.frame({PointerEvent{Touch::down, {1, 1}, 9}, PointerEvent{Touch::up, {1, 1}, 9}});

    ASSERT_TRUE(room.control(RoomAction::start));
    tab.pass(1'000);

    EXPECT_EQ(tab.node("keys").label.find("Space"), std::string::npos);
}

TEST_F(AtTheHotel, TheCardAndTheHudSayWhatTheDesignAsks) {
    EXPECT_EQ(tab->node("level-name").label, "1. First Night");
    EXPECT_EQ(tab->node("goal").label, "Deliver 4 bags. You have 2:00, and each one adds more.");
    EXPECT_NE(tab->node("keys").label.find("Talk: Space"), std::string::npos);
    EXPECT_EQ(tab->node("best").label, "Best: none yet");

    tab->press(Key::enter);

    EXPECT_EQ(tab->node("timer").label, "2:00");
    EXPECT_GT(tab->node("timer").rect.y, 400);
    EXPECT_EQ(tab->node("item").label, "Your hands are empty");
    EXPECT_EQ(tab->node("bags-left").label, "4 bags left");
    EXPECT_EQ(tab->node("level").label, "Level 1");
    EXPECT_TRUE(tab->shows("best"));
}

TEST_F(AtTheHotel, TryingTheRunKeyOnTheCardLeavesEnterToStartTheLevel) {
    tab->press(Key::right);
    tab->press(Key::right);
    tab->press(Key::enter);

    EXPECT_EQ(tab->node("timer").label, "2:00");
}

TEST_F(AtTheHotel, AThumbSlidesBetweenLeftAndRightWhileTheOtherJumpsAndMcMaggotAnswersATap) {
    touch(Touch::down, "begin", 1);
    touch(Touch::up, "begin", 1);
    tab->pass(500);

    touch(Touch::down, "go-left", 2);
    tab->pass(200);
    EXPECT_TRUE(mari().faces_left);
    touch(Touch::move, "go-right", 2);
    touch(Touch::down, "jump", 3);
    tab->pass(300);
    EXPECT_GT(mari().at.y, body * 3 / 4);
    for (int wait = 0; wait < 100 && !tab->shows("talk"); ++wait) {
        tab->pass(40);
    }
    touch(Touch::up, "go-right", 2);
    touch(Touch::down, "talk", 4);
    touch(Touch::up, "talk", 4);
    tab->pass(200);

    EXPECT_TRUE(mari().carrying);
    EXPECT_TRUE(tab->node("speech").label.starts_with("Winston, we’re fully booked"));
}

TEST_F(AtTheHotel, AnArrowPressedWhileTheCardIsStillOpenRunsAsSoonAsItCloses) {
    tab->frame({KeyEvent{Key::enter}, KeyEvent{Key::enter, false}, KeyEvent{Key::right}});
    tab->pass(2'000);

    EXPECT_TRUE(mari().carrying);
}

TEST_F(AtTheHotel, AGamepadStartsRunsAndJumps) {
    tab->gamepad = {.connected = true};
    tab->pass(100);
    for (int press = 0; press < 2; ++press) {
        tab->gamepad.buttons = 1U << static_cast<unsigned>(Button::south);
        tab->pass(260);
        EXPECT_EQ(mari().grounded, press == 0);
        tab->gamepad = {true, {1, 0}};
        tab->pass(600);
    }

    EXPECT_GT(mari().at.x, rose_bush + 6 * body);
}

TEST_F(AtTheHotel, TheKeysShowAtTheStartAndBeforeATrunkWhereSpaceJumpsToo) {
    tab->press(Key::enter);
    tab->pass(600);
    EXPECT_TRUE(tab->shows("run-keys"));

    tab->frame({KeyEvent{Key::right}});
    tab->pass(1'000);
    EXPECT_FALSE(tab->shows("run-keys") || tab->shows("jump-key"));
    tab->pass(4'000);
    EXPECT_TRUE(tab->shows("jump-key"));

    tab->frame({KeyEvent{Key::space}});
    tab->pass(300);
    EXPECT_GE(mari().at.y, cell);
    EXPECT_FALSE(tab->shows("jump-key"));
}

TEST_F(AtTheHotel, BesideMcMaggotSpaceOnlyTalks) {
    tab->press(Key::enter);
    tab->frame({KeyEvent{Key::right}});
    for (int wait = 0; wait < 100 && tab->node("guide").label != "Press Space to talk"; ++wait) {
        tab->pass(40);
    }

    tab->frame({KeyEvent{Key::right, false}, KeyEvent{Key::space}});
    tab->pass(240);

    EXPECT_TRUE(tab->shows("speech"));
    EXPECT_TRUE(mari().grounded);
}

TEST(HotelGuide, TheFirstLevelsArrowLeadsUpByTheElevatorAndDownByTheWindow) {
    Scene scene{.levels = {{}}, .building = Building({".B........", "..........", "....D....."})};
    const Place lobby{2 * cell, 0};
    const Place top_floor{2 * cell, 2 * storey};

    EXPECT_FALSE(turning_for(scene, lobby));
    EXPECT_EQ(turning_for(scene, top_floor).value().onward, (Vec2{-1, 0}));
    scene.shift.carrying = true;
    EXPECT_GT(turning_for(scene, lobby).value().at.x, scene.building.shaft_left());
    EXPECT_FALSE(turning_for(scene, top_floor));
    scene.levels[0].best_steps = 1;
    EXPECT_FALSE(turning_for(scene, lobby));
}

TEST_F(AtTheHotel, OnlyAHeldKeyStartsAgain) {
    tab->press(Key::enter);
    tab->frame({KeyEvent{Key::right}});
    tab->pass(2'000);
    tab->frame({KeyEvent{Key::right, false}});

    tab->press(Key::r);
    EXPECT_TRUE(mari().carrying);
    tab->frame({KeyEvent{Key::r}});
    tab->pass(1'100);
    EXPECT_FALSE(mari().carrying);
}

TEST_F(AtTheHotel, AtZeroAGameOverOffersARetryAndTheMainMenu) {
    tab->press(Key::enter);
    tab->frame({KeyEvent{Key::right}});
    tab->pass(2'000);
    tab->frame({KeyEvent{Key::right, false}});
    tablet.frame_time = 250;

    tab->pass(140'000);

    EXPECT_EQ(tab->node("verdict").label, "GAME OVER");
    EXPECT_TRUE(tab->node("retry").focused);
    tab->press("to-menu");
    EXPECT_TRUE(tab->shows("level-10"));
}

TEST(HotelContent, EverySpriteAndSoundThatTheViewNamesExists) {
    EXPECT_EQ(missing_assets("hotel", {"hotel"}), std::vector<std::string>());
}

TEST(HotelContent, EveryLevelHasTheSameNameAsItsFileAndAStoryAndAHint) {
    const Translator english = built_translator("en");
    const Translator estonian = built_translator("et");
    const Game game = *real_games().find("hotel");
    for (const LevelInfo& level : game.info().levels) {
        const std::string key = key_of_level(std::stoi(level.id) - 1);
        EXPECT_EQ(level.id + ". " + english(key + ".name"), level.label.en);
        EXPECT_EQ(level.id + ". " + estonian(key + ".name"), level.label.et);
        EXPECT_TRUE(english.has(key + ".story") && english.has(key + ".hint")) << key;
    }
}

} // namespace
} // namespace chalkade::test
