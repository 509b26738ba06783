// The whole client with the real view, on the rig's clock.
#include "client/games/pizza/play/hands.hpp"
#include "client/games/pizza/view.hpp"
#include "common/games/pizza/scene.hpp"
#include "tests/client/tab/tab.hpp"

#include <gtest/gtest.h>

namespace chalkade::test {
namespace {

using namespace pizza;
using Touch = PointerEvent::Kind;
using Button = Gamepad::Button;

/// Mari plays in a tab. A friend's snapshots show what the server made of it.
struct Seated {
    explicit Seated(Settings settings = {{"swarm", 1}}, BadWifi wifi = {})
        : room({.game = "pizza", .settings = std::move(settings)}) {
        tablet.views = {view_entry()};
        tablet.viewport = {800, 480};
        tablet.frame_time = 20;
        tablet.wifi = wifi;
        tab.emplace(tablet, Launch{"", room.room.code, "Mari"});
        tab->pass(2'000);
        witness = &room.join("Friend");
    }

    Scene seen() const { return read_scene(witness->rows()); }
    Stride mari() const { return seen().mages.at(0).stride; }
    std::vector<ShotSeen> maris_shots() const {
        std::vector<ShotSeen> shots = seen().run.shots;
        std::erase_if(shots, [](const ShotSeen& shot) { return shot.caster != 0; });
        return shots;
    }

    void drag(std::int64_t finger, Vec2 from, Vec2 to) {
        tab->frame(
            {PointerEvent{Touch::down, from, finger}, PointerEvent{Touch::move, to, finger}});
        tab->pass(300);
    }

    void tap(const std::string& id) {
        const Vec2 at = tab->node(id).rect.center();
        tab->frame({PointerEvent{Touch::down, at, 9}, PointerEvent{Touch::up, at, 9}});
        tab->pass(140);
    }

    Classroom room;
    Tablet tablet{room};
    std::optional<Tab> tab;
    Session* witness = nullptr;
};

TEST(PizzaStory, ARunThatSkipsTheOpeningStillFetchesThePicturesForItsEnding) {
    const Seated seated(Settings{{"level", "ritual"}});

    EXPECT_TRUE(seated.tab->fetched("art/pizza_story.atlas"));
}

TEST(PizzaControls, AFingerUsedInTheLobbyBringsTheTouchButtonsAtOnce) {
    Classroom room{{.game = "pizza", .settings = {{"swarm", 1}}, .started = false}};
    Tablet tablet{room};
    tablet.views = {view_entry()};
    Tab tab(tablet, Launch{"", room.room.code, "Mari"});
    tab.frame({PointerEvent{Touch::down, {1, 1}, 9}, PointerEvent{Touch::up, {1, 1}, 9}});

    ASSERT_TRUE(room.control(RoomAction::start));
    tab.pass(2'000);

    EXPECT_TRUE(tab.shows("dash"));
    EXPECT_FALSE(tab.shows("walk-keys"));
}

TEST(PizzaControls, ThreeFingersWalkFireAndDashAtOnce) {
    Seated seat;

    seat.drag(1, {150, 300}, {90, 300});
    seat.drag(2, {600, 300}, {600, 240});
    seat.tab->pass(300);
    EXPECT_EQ(seat.mari().velocity, (Spot{-40, 0}));
    ASSERT_FALSE(seat.maris_shots().empty());
    EXPECT_LT(seat.maris_shots().back().track.dy, -100);
    seat.tap("dash");
    EXPECT_GT(seat.mari().dashing, 0);
    EXPECT_EQ(seat.tab->node("dash").value, "recharging");

    seat.tab->frame({PointerEvent{Touch::up, {90, 300}, 1}, PointerEvent{Touch::cancel, {}, 2}});
    seat.tap("auto-aim");
    seat.tab->pass(1'500);
    EXPECT_EQ(seat.mari().velocity, Spot{});
    EXPECT_TRUE(seat.maris_shots().empty());
}

TEST(PizzaControls, AGamepadWalksFiresAndDashesEvenAfterATouch) {
    Seated seat;
    seat.tab->frame({PointerEvent{Touch::down, {9, 300}, 1}, PointerEvent{Touch::up, {9, 300}, 1}});
    seat.tab->pass(100);

    seat.tab->gamepad = {true, {0, 1}, {-1, 0}};
    seat.tab->pass(400);
    EXPECT_EQ(seat.mari().velocity, (Spot{0, 40}));
    ASSERT_FALSE(seat.maris_shots().empty());
    EXPECT_LT(seat.maris_shots().back().track.dx, -100);
    seat.tab->gamepad.buttons = 1U << static_cast<unsigned>(Button::south);
    seat.tab->pass(140);

    EXPECT_GT(seat.mari().dashing, 0);
    EXPECT_FALSE(seat.tab->shows("game-menu"));
}

TEST(PizzaControls, TheArrowsWalkAndAClickShorterThanAFrameCastsOnce) {
    Seated seat;
    seat.tab->press(auto_aim_key);
    seat.tab->pass(1'500);

    seat.tab->frame({KeyEvent{Key::up}, PointerEvent{Touch::down, {790, 240}},
                     PointerEvent{Touch::up, {790, 240}}});
    seat.tab->pass(700);

    EXPECT_EQ(seat.mari().velocity, (Spot{0, -40}));
    ASSERT_EQ(seat.maris_shots().size(), 1U);
    EXPECT_GT(seat.maris_shots()[0].track.dx, 100);
}

TEST(PizzaControls, TheStaffGoesOnCastingByItselfAfterATapOnTheTrackpad) {
    Seated seat({{"swarm", 30}});

    seat.tab->frame({PointerEvent{Touch::down, {790, 240}}, PointerEvent{Touch::up, {790, 240}}});
    seat.tab->pass(3'000);

    EXPECT_TRUE(seat.seen().mages.at(0).casting);
}

TEST(PizzaCoach, ANewcomerSeesTheGoalTheirOwnMageAndTheKeysUntilTheyWalk) {
    Seated seat(Settings{{"level", "ritual"}});
    seat.tablet.viewport = {1366, 635};
    seat.tab->pass(200);
    EXPECT_EQ(seat.tab->node("goal").label, "Stay alive until 0:00!");
    EXPECT_EQ(seat.tab->node("own-mage").label, "You");
    EXPECT_TRUE(seat.tab->shows("walk-keys"));

    seat.tab->frame({KeyEvent{Key::d}});
    seat.tab->pass(100);
    EXPECT_FALSE(seat.tab->shows("walk-keys"));
    seat.tab->pass(4'000);
    EXPECT_FALSE(seat.tab->shows("goal") || seat.tab->shows("own-mage"));
}

TEST(PizzaControls, TheArrowsWalkEvenAfterTheFocusHasStrayedToTheMenuButton) {
    Seated seat;
    seat.tab->press(Key::tab);

    seat.tab->frame({KeyEvent{Key::left}});
    seat.tab->pass(300);

    EXPECT_EQ(seat.mari().velocity, (Spot{-40, 0}));
}

TEST(PizzaSolo, LeavingInMidRunStillPaysItsStardust) {
    Seated seat;
    seat.tab.emplace(seat.tablet, Launch{.solo_game = "pizza", .level = "ritual"});
    seat.tab->pass(8'500);
    seat.tab->press(Key::escape);

    seat.tab->press("leave");
    seat.tab->press("solo-pizza");
    seat.tab->press("story-skip");

    EXPECT_EQ(seat.tab->node("stardust").label, "Stardust: 2");
}

TEST(PizzaControls, AButtonThatIsLetGoUnderTheMenuDoesNotStick) {
    Seated seat;
    seat.tab->press(auto_aim_key);
    seat.tab->frame({KeyEvent{Key::d}, PointerEvent{Touch::down, {790, 240}}});
    seat.tab->pass(200);

    seat.tab->press(Key::escape);
    seat.tab->frame({KeyEvent{Key::d, false}, PointerEvent{Touch::up, {790, 240}}});
    seat.tab->press(Key::escape);
    seat.tab->pass(1'500);

    EXPECT_EQ(seat.mari().velocity, Spot{});
    EXPECT_TRUE(seat.maris_shots().empty());
}

TEST(PizzaControls, InAStallOnBadWifiThePictureAnswersAKeyOnTheNextFrame) {
    const auto picture_after = [](std::vector<InputEvent> events) {
        Seated seat({{"swarm", 30}}, {.delay = 150, .jitter = 50, .stall_every = 4'000});
        seat.tab->pass(500);
        EXPECT_TRUE(seat.tablet.wifi.stalled(seat.room.now()));
        seat.tab->frame(std::move(events));
        seat.tab->pass(seat.tablet.frame_time);
        std::vector<float> places;
        for (const Vertex& vertex : seat.tab->picture().vertices) {
            places.push_back(vertex.position.x);
        }
        return places;
    };

    const std::vector<float> untouched = picture_after({});

    EXPECT_TRUE(picture_after({KeyEvent{Key::z}}) == untouched);
    EXPECT_FALSE(picture_after({KeyEvent{Key::d}}) == untouched);
}

TEST(PizzaUpgrade, NoBoardAppearsUnderAPlayerWhoIsStillClicking) {
    Seated seat(Settings{{"level", "ritual"}});
    seat.room.add_bot({"Expert", 1, 100});
    for (int wait = 0; wait < 600 && !seat.seen().run.choice; ++wait) {
        seat.tab->pass(100);
    }
    ASSERT_TRUE(seat.seen().run.choice);

    for (int click = 0; click < 8; ++click) {
        seat.tab->frame(
            {PointerEvent{Touch::down, {400, 300}}, PointerEvent{Touch::up, {400, 300}}});
        seat.tab->pass(200);
        ASSERT_FALSE(seat.tab->shows("board-1"));
    }
    seat.tab->pass(500);

    seat.tap(seat.tab->board("right"));
    seat.tap("close-question");
    seat.tap("offer-3");
    EXPECT_TRUE(seat.tab->shows("waiting-panel"));
    EXPECT_EQ(seat.tab->node("mage-2").label, "Mage 2: not ready yet");
}

} // namespace
} // namespace chalkade::test
