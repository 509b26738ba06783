#include "tests/client/lessons/lesson.hpp"

namespace chalkade::test {
namespace {

class Quiz : public Lesson {
protected:
    explicit Quiz(Settings settings, Question question = board_question("Which?"))
        : Lesson({.game = "quiz",
                  .settings = std::move(settings),
                  .bank = bank_of({std::move(question)})}) {
        tablet.views = other_tablet.views = registered_views();
        tab.emplace(tablet, link("Mari"));
    }

    void cue(bool reveal) {
        direct(direction::Cue{reveal, room.describe()->quiz->scene.number});
        tab->pass();
    }
    std::size_t attempts() { return room.stored().attempts.size(); }

    std::optional<Tab> tab;
};

class Together : public Quiz {
protected:
    Together() : Quiz({{"questions", 1}, {"seconds", 10}, {"leaderboard", "on"}}) {}
};

class TypedTogether : public Quiz {
protected:
    TypedTogether()
        : Quiz({{"questions", 1}},
               {.kind = QuestionKind::text, .text = "Say cat", .options = {{"cat", true}}}) {}
};

class OwnPace : public Quiz {
protected:
    OwnPace() : Quiz({{"pace", "own"}, {"questions", 1}}) {}
};

TEST_F(Together, ItNeedsNoArtAndIsNotOnTheTitleScreen) {
    EXPECT_TRUE(tab->shows("quiz-waiting"));
    EXPECT_FALSE(tab->fetched("art/quiz.atlas"));

    const Tab title(other_tablet, {});
    EXPECT_TRUE(title.shows("solo-doors"));
    EXPECT_FALSE(title.shows("solo-quiz"));
}

TEST_F(Together, AHandedInAnswerGivesNothingAwayAndTakesNoSecondTry) {
    cue(false);
    const std::string wrong = tab->board("wrong");
    tab->press(wrong);
    tab->reload();

    EXPECT_TRUE(tab->shows("handed-in"));
    EXPECT_EQ(tab->node(wrong).value, "your answer");
    EXPECT_FALSE(tab->shows("try-1") || tab->shows("feedback") || tab->shows("verdict"));
    tab->press(tab->board("right"));
    EXPECT_EQ(attempts(), 1U);

    cue(true);
    EXPECT_EQ(tab->node("verdict").label, "Not this time");
    EXPECT_EQ(tab->node(wrong).value, "wrong answer");
    EXPECT_EQ(tab->node(tab->board("right")).value, "right answer");
    EXPECT_EQ(tab->node("feedback").label, board_question("").explanation);
    EXPECT_FALSE(tab->shows("next"));
}

TEST_F(Together, ARightAnswerShowsItsPointsAndPlaceOnceRevealed) {
    cue(false);
    tab->press(tab->board("right"));
    EXPECT_FALSE(tab->shows("points"));

    cue(true);
    EXPECT_EQ(tab->node("verdict").label, "Right!");
    EXPECT_EQ(tab->node("verdict-detail").label, "+100 · Place 1");
    cue(false);

    EXPECT_EQ(tab->node("score").label, "1 of 1 right");
    EXPECT_EQ(tab->node("place").label, "Place 1");
}

TEST_F(Together, TheTimerStandsStillWhileFrozenAndThenShutsTheQuestion) {
    cue(false);
    EXPECT_EQ(tab->node("progress").label, "Question 1 of 1");
    ASSERT_TRUE(room.control(RoomAction::pause));
    tab->pass(20'000);
    ASSERT_TRUE(room.control(RoomAction::resume));
    tab->pass(1'000);
    EXPECT_EQ(tab->node("timer").label, "Seconds left: 9");

    tab->pass(9'000);
    EXPECT_TRUE(tab->shows("too-late"));
    EXPECT_FALSE(tab->node("board-1").enabled);
    cue(true);
    EXPECT_EQ(tab->node("verdict").label, "Here is the answer");
}

TEST_F(TypedTogether, ASealedAnswerIsShownUnmarkedAndThenBesideTheRightOne) {
    cue(false);
    tab->fill("typed-answer", "kat");
    tab->press(Key::enter);
    EXPECT_EQ(tab->node("sealed-answer").label, "Your answer: kat");
    EXPECT_FALSE(tab->shows("typed-answer") || tab->shows("feedback"));

    cue(true);

    EXPECT_EQ(tab->node("settled-answer").label, "The answer is cat");
    EXPECT_EQ(tab->node("missed-answer").label, "Your answer: kat");
}

TEST_F(OwnPace, TheKeyboardAloneGoesThroughItAndARetryAsksTheMissAgain) {
    tab->press(digit_key(tab->board("wrong").back() - '0'));
    EXPECT_EQ(tab->node("verdict").label, "Not this time");
    tab->press(Key::enter);
    EXPECT_EQ(tab->node("score").label, "0 of 1 right");

    ASSERT_TRUE(room.switch_to("quiz", {{"pace", "retry"}}));
    tab->pass(2'500);
    tab->press(tab->board("right"));

    EXPECT_EQ(tab->node("verdict").label, "Right!");
}

TEST_F(OwnPace, ARetryWithNothingToRetrySaysWellDone) {
    tab->press(tab->board("right"));

    ASSERT_TRUE(room.switch_to("quiz", {{"pace", "retry"}}));
    tab->pass(2'500);

    EXPECT_EQ(tab->node("quiz-title").label, "Well done!");
    EXPECT_EQ(tab->node("score").label, "You have no missed questions to try again.");
}

} // namespace
} // namespace chalkade::test
