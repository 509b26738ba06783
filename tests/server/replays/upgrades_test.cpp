// What a teacher can still watch once a game's rules and tuning have changed.
#include "tests/server/replays/kept_lesson.hpp"

#include <algorithm>
#include <vector>

namespace chalkade::test {
namespace {

class Upgrades : public KeptLesson {
protected:
    std::vector<bool> verdicts() const {
        std::vector<bool> given;
        for (const AcknowledgedAnswer& answer : pupil->acknowledged()) {
            given.push_back(answer.correct);
        }
        return given;
    }
};

class UpgradesOfEveryGame : public Upgrades, public testing::WithParamInterface<std::string> {
protected:
    UpgradesOfEveryGame() {
        open(GetParam(), GetParam() == "quiz" ? Settings{{"pace", "own"}} : Settings());
    }

    Millis length = GetParam() == "quiz" ? 3'000 : 10'000;
};

INSTANTIATE_TEST_SUITE_P(Replays, UpgradesOfEveryGame,
                         testing::Values("doors", "bloom", "pizza", "hotel", "quiz"),
                         [](const auto& game) { return game.param; });

TEST_P(UpgradesOfEveryGame, AnEndedGamesReplayIsTheSameFileAsBefore) {
    play(length);
    end();
    const Recording before = replay()->recording;
    ASSERT_TRUE(work());

    upgrade();
    // Looking at an ended room loads it, which gives it checkpoints of the new rules.
    ASSERT_TRUE(room->describe());
    room->pass(2'000);
    copy_room();
    work();

    const Result<replays::Replay> after = replay();
    ASSERT_TRUE(after) << after.error().message;
    EXPECT_TRUE(after->recording == before);
    EXPECT_FALSE(after->has_gaps);
}

TEST_P(UpgradesOfEveryGame, AMatchThatLivesThroughTwoShowsAllThreeParts) {
    play(length);
    ASSERT_TRUE(work_when_quiet());
    const std::vector<Recording::Frame> first = replay()->recording.frames;
    upgrade(Change::up);
    play(2 * length);
    ASSERT_TRUE(work_when_quiet());
    upgrade(Change::down);
    const Rows last = play(2 * length);

    const Result<replays::Replay> whole = replay();

    ASSERT_TRUE(whole) << whole.error().message;
    const std::vector<Recording::Frame>& frames = whole->recording.frames;
    ASSERT_GT(frames.size(), first.size());
    EXPECT_TRUE(std::equal(first.begin(), first.end(), frames.begin()));
    EXPECT_TRUE(std::ranges::is_sorted(frames, {}, &Recording::Frame::tick));
    EXPECT_TRUE(Watched(whole->recording).rows == last);
    EXPECT_EQ(Watched(whole->recording).verdicts, verdicts());
    EXPECT_FALSE(whole->has_gaps);
    EXPECT_EQ(whole->recording.rules_version, 0U);
}

TEST_F(Upgrades, AQuestionThatWasOpenAtTheUpgradeIsShownAfterIt) {
    open("quiz", {{"pace", "own"}});
    play(3'000);
    const QuestionCard open_card = timeless(pupil->session().card().value());
    upgrade();
    play(8'000);

    const replays::Replay later = *replay();

    EXPECT_EQ(Watched(later.recording).cards.at(0), open_card);
    EXPECT_TRUE(later.has_gaps);
}

TEST_F(Upgrades, PlayThatWasNotYetKeptIsAGapAndCostsNothingThatWas) {
    open("doors");
    play(5'000);
    ASSERT_TRUE(work_when_quiet());
    const Recording kept = replay()->recording;
    play(5'000);

    upgrade();
    end();
    ASSERT_TRUE(work());

    EXPECT_TRUE(replay()->recording == kept);
    EXPECT_TRUE(replay()->has_gaps);
}

TEST_F(Upgrades, WhatWasNeverKeptIsRefusedAndNotTriedAgain) {
    open("doors");
    play(5'000);
    end();
    upgrade();

    EXPECT_TRUE(work());

    EXPECT_EQ(replay().error().code, "other_rules");
    start_keeper();
    EXPECT_FALSE(work_when_quiet());
}

TEST_F(Upgrades, GoingBackToTheOldReleaseBringsBackWhatWasNotKept) {
    open("doors");
    play(5'000);
    upgrade();
    play(10'000);
    ASSERT_TRUE(work_when_quiet());
    ASSERT_TRUE(replay()->has_gaps);

    restart_with(*real_games().find("doors"));

    EXPECT_FALSE(replay()->has_gaps);
    EXPECT_EQ(Watched(replay()->recording).verdicts, verdicts());
}

TEST_F(Upgrades, OneThatIsUndoneBeforeTheRoomIsLoadedLeavesNoSeam) {
    open("doors");
    play(5'000);
    upgrade();
    ASSERT_EQ(count("seams"), 1);

    restart_with(*real_games().find("doors"));

    EXPECT_EQ(count("seams"), 0);
}

} // namespace
} // namespace chalkade::test
