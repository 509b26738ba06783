// What a teacher's words do to a seated pupil's client.
#include "tests/client/lessons/lesson.hpp"

#include <algorithm>

namespace chalkade::test {
namespace {

class Directed : public Lesson {
protected:
    Directed() : Lesson({}) {}
};

class Supported : public Lesson {
protected:
    Supported() : Lesson({.settings = {{"rules", "classic"}}, .roster = class_of_24(false)}) {}

    void support(Supports supports) {
        room.store.roster.pupils[0].supports = supports;
        room.refresh_class();
    }
};

TEST_F(Directed, EachStepIsAnnouncedAndGetsAFreshView) {
    Tab tab(tablet, link("Mari"));
    tab.press(Tab::jump_key);
    ASSERT_EQ(tab.node("input-seen").label, "keys");

    ASSERT_TRUE(room.switch_to("doors"));
    tab.pass();
    EXPECT_EQ(tab.node("next-game").label, "Next up: Classroom Doors");
    tab.pass(2'000);

    EXPECT_EQ(tab.node("input-seen").label, "nothing");
    EXPECT_EQ(seats(), 1U);
}

TEST_F(Directed, TheAnnouncementStaysWhileTheNextGamesArtLoads) {
    tablet.views = registered_views();
    tablet.failing = {{"art/pizza-", "fetch_failed"}};
    Tab tab(tablet, link("Mari"));

    ASSERT_TRUE(room.switch_to("pizza"));
    tab.pass(3'000);
    EXPECT_TRUE(tab.shows("next-up") && tab.shows("loading-bar"));
    tablet.failing.clear();
    tab.pass(5'000);

    EXPECT_FALSE(tab.shows("next-up"));
}

TEST_F(Directed, MutingAndFreezingSilenceItAndLeaveTheSavedVolume) {
    Tab tab(tablet, link("Mari"));
    const auto menu_sounds = [&tab] {
        tab.pass();
        // What was playing dies away.
        tab.sounds();
        tab.press(Key::escape);
        tab.press(Key::escape);
        return tab.sounds();
    };
    ASSERT_TRUE(menu_sounds());

    direct(direction::SetOptions{.muted = true});
    EXPECT_FALSE(menu_sounds());
    EXPECT_EQ(saved().effects_percent, Preferences().effects_percent);
    direct(direction::SetOptions{.muted = false});
    EXPECT_TRUE(menu_sounds());
    ASSERT_TRUE(room.control(RoomAction::pause));
    EXPECT_FALSE(menu_sounds());
}

TEST_F(Directed, TheKeptSeatFollowsANewNameAndANewCode) {
    Tab tab(tablet, link("Mari"));

    direct(direction::Rename{first_pupil(), "Maria"});
    direct(direction::NewCode{});
    tab.pass();

    EXPECT_EQ(tab.whereabouts, (Whereabouts{room.describe()->room.code, "Maria"}));
    ASSERT_EQ(saved().seats.size(), 1U);
    EXPECT_EQ(saved().seats[0].name, "Maria");
    tab.reload();
    EXPECT_TRUE(tab.shows("question"));
    EXPECT_EQ(seats(), 1U);
}

TEST_F(Directed, ARemovedPupilIsToldAndAReloadDoesNotBringThemBack) {
    Tab tab(tablet, link("Mari"));

    direct(direction::Remove{first_pupil()});
    tab.pass();

    EXPECT_TRUE(tab.node("left-room-message").label.starts_with("Your teacher has taken you out"));
    EXPECT_TRUE(saved().seats.empty());
    tab.reload();
    EXPECT_EQ(tab.node("name").value, "");
}

TEST_F(Supported, SupportsAndTheClassLanguageHoldInTheRoomAlone) {
    tablet.has_voice = true;
    room.store.roster.language = "et";
    support({.read_aloud = true, .large_text = true});
    Tab tab(tablet, link());
    EXPECT_EQ(tab.node("join-title").label, "Vajuta oma nimele");

    tab.press("name-Mari");
    tab.pass();
    EXPECT_EQ(std::count(tab.said.begin(), tab.said.end(), "right"), 1);
    tab.press("menu");
    tab.press("open-settings");
    EXPECT_EQ(tab.node("text-size").label, "150%");
    EXPECT_EQ(tab.mirrored.language, "et");

    for (const char* id : {"settings-done", "leave", "open-settings"}) {
        tab.press(id);
    }
    EXPECT_EQ(tab.node("text-size").label, "100%");
    EXPECT_EQ(tab.mirrored.language, "en");
    EXPECT_EQ(saved(), (Preferences{.server = "school", .seats = saved().seats}));
}

TEST_F(Supported, NoClockTakesTheBonusBarOutOfDoors) {
    tablet.views = registered_views();
    tablet.records["settings.json"] = encode_preferences({.reduced_motion = true});
    Tab tab(tablet, link("Mari"));
    tab.pass(1'000);
    ASSERT_TRUE(tab.shows("bonus"));
    const std::size_t with_bar = tab.picture().vertices.size();

    support({.no_clock = true});
    tab.pass(100);

    EXPECT_EQ(with_bar - tab.picture().vertices.size(), 8U) << "the track and the bar";
}

} // namespace
} // namespace chalkade::test
