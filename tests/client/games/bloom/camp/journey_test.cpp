#include "client/games/bloom/camp/story.hpp"
#include "tests/client/games/bloom/camp/camp_fixture.hpp"

namespace chalkade::bloom::camp {
namespace {

using CampMenu = CampFixture;
using CampMap = CampFixture;
using CampStory = CampFixture;

TEST_F(CampMenu, OpensTheSettingsAndTheEditorAndQuits) {
    open();
    click("settings");
    click("go-editor");
    click("quit");

    EXPECT_TRUE(stage.settings_open && editor_open && stage.left);
    EXPECT_EQ(stage.music, "bloom/menu");
    EXPECT_TRUE(stage.sent.empty());
}

TEST_F(CampMenu, IsSkippedInARoom) {
    stage.alone = false;
    clear_up_to(0);
    open();

    EXPECT_FALSE(shows("play") || shows("back"));
    EXPECT_TRUE(shows("level-1-1"));
}

TEST_F(CampStory, ANewcomerIsInTheTutorialAfterTwoPresses) {
    open();
    choose("play");
    choose("story-skip");

    EXPECT_EQ(only<SeeStory>().part, 0);
    EXPECT_EQ(only<StartRun>().kind, RunKind::level);
    EXPECT_EQ(only<StartRun>().level, 0);
}

TEST_F(CampStory, EnterAloneGoesThroughTheFourPicturesOfTheOpening) {
    open();
    for (int presses = 0; presses < 5; ++presses) {
        EXPECT_TRUE(stage.sent.empty());
        press(Key::enter);
        pass();
    }
    EXPECT_EQ(only<StartRun>().level, 0);
}

TEST_F(CampStory, SeeingTheOpeningAgainStartsNothingAndLaterPartsAreLocked) {
    scene.camp.story_seen = 1;
    go_to("go-story");
    EXPECT_FALSE(widget("story-1").is_enabled);
    choose("story-0");
    choose("story-skip");

    EXPECT_TRUE(stage.sent.empty());
    EXPECT_TRUE(shows("story-0"));
}

TEST_F(CampStory, DoesNotShowByItselfOnASharedBoard) {
    stage.alone = false;
    scene.sharing = Sharing::shared;
    open();

    EXPECT_TRUE(shows("start"));
}

TEST_F(CampStory, AWorldsEndShowsOnceAndThenTheNewWorld) {
    clear_up_to(4);
    go_to("start");
    clear_up_to(5);
    scene.camp.story_seen = 1;
    come_back_from_a_run();
    choose("story-next");

    EXPECT_EQ(only<SeeStory>().part, 1);
    EXPECT_EQ(label("news"), "A new world: Misty Marsh!");
    EXPECT_TRUE(widget("level-2-1").checked.value());
}

class CampInterlude : public CampFixture {
protected:
    Story* after_the_first_boss(std::int32_t run, std::int32_t level) {
        scene.phase = Phase::won;
        scene.run.number = 7;
        scene.run.level = 5;
        EXPECT_EQ(interlude.follow(), nullptr);
        scene.phase = Phase::planning;
        scene.run.number = run;
        scene.run.level = level;
        return interlude.follow();
    }

    Interlude interlude{stage, scene};
};

TEST_F(CampInterlude, ShowsAWorldsEndToAPlayerWhoGoesStraightOn) {
    Story* story = after_the_first_boss(8, 6);
    ASSERT_NE(story, nullptr);
    show([story] { return story->widgets(); });
    click("story-next");

    EXPECT_EQ(only<SeeStory>().part, 1);
    EXPECT_EQ(interlude.follow(), nullptr);
}

TEST_F(CampInterlude, NeverHoldsUpOtherPlayers) {
    for (const Sharing sharing : {Sharing::shared, Sharing::whole_class}) {
        scene.sharing = sharing;
        EXPECT_EQ(after_the_first_boss(8, 6), nullptr);
    }
}

TEST_F(CampInterlude, NeverHoldsUpALevelThatTheTeacherStartsOrARetry) {
    EXPECT_EQ(after_the_first_boss(1, 6), nullptr);
    EXPECT_EQ(after_the_first_boss(8, 5), nullptr);
}

TEST_F(CampInterlude, IsNotShownTwice) {
    scene.camp.story_seen = 0b11;
    EXPECT_EQ(after_the_first_boss(8, 6), nullptr);
}

TEST_F(CampMap, OpensAtTheNextLevelAndADoublePressStartsItOnce) {
    clear_up_to(6);
    open();
    choose("play");
    click("start");
    click("start");

    EXPECT_EQ(only<StartRun>().level, 7);
    EXPECT_EQ(only<StartRun>().equation, EquationDial::as_designed);
}

TEST_F(CampMap, ALockedLevelSaysWhatOpensItAndCannotBeStarted) {
    clear_up_to(1);
    go_to("level-1-4");

    EXPECT_EQ(label("level-1-4"), "Level 1-4, locked");
    EXPECT_EQ(label("locked"), "Clear Level 1-3 first");
    EXPECT_FALSE(shows("start"));
}

TEST_F(CampMap, AClearedWorldCanBeReplayed) {
    clear_up_to(6);
    go_to("world-back");
    click("level-1-3");
    EXPECT_EQ(label("level-1-3"), "Level 1-3, 2 stars of 3");
    choose("start");

    EXPECT_EQ(only<StartRun>().level, 3);
}

TEST_F(CampMap, ComingBackFromAWinShowsWhatItOpened) {
    scene.camp.story_seen = 1;
    go_to("start");
    clear_up_to(0);
    come_back_from_a_run();

    EXPECT_EQ(label("news"), "Level 1-1 is open! You unlocked the challenges!");
    EXPECT_TRUE(widget("level-1-1").checked.value());
}

TEST_F(CampMap, APlayerWhoResumedARunGetsNoOldNews) {
    clear_up_to(3);
    const Camp whole = std::exchange(scene.camp, {.story_seen = 1});
    scene.phase = Phase::wave;
    open();
    scene.phase = Phase::camp;
    scene.camp = whole;
    pass();

    EXPECT_FALSE(shows("news"));
    EXPECT_TRUE(widget("level-1-4").checked.value());
}

TEST_F(CampMap, ATeachersChoiceClosesFreePlayTheChallengesAndTheEditor) {
    stage.alone = false;
    scene.camp.free_choice = false;
    scene.camp.levels[0].open = false;
    scene.camp.levels[8].open = true;
    open();

    EXPECT_FALSE(shows("go-free") || shows("go-challenges") || shows("go-editor"));
    choose("start");
    EXPECT_EQ(only<StartRun>().level, 8);
    choose("level-2-4");
    EXPECT_EQ(label("locked"), "Your teacher chooses what is played.");
}

TEST_F(CampMap, TheTeachersOwnLevelIsOnePressAway) {
    stage.alone = false;
    scene.camp.teacher_level = true;
    open();
    press(Key::enter);

    EXPECT_EQ(only<StartRun>().kind, RunKind::own_level);
    EXPECT_EQ(only<StartRun>().level_file, "");
}

} // namespace
} // namespace chalkade::bloom::camp
