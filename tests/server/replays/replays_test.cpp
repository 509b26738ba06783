#include "common/quiz/rules.hpp"
#include "common/sim/simulation.hpp"
#include "server/replays/replays.hpp"
#include "tests/rig/classroom.hpp"
#include "tests/server/replays/watching.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <ostream>

namespace chalkade::test {
namespace {

Game game_of(Classroom& room) {
    return *quiz::with_quiz(real_games()).find(room.stored().room.game);
}

/// The first stretch is all of a match that never changed its rules.
Result<Recording> record_play(const Game& game, const store::StoredPlay& play) {
    return replays::record_stretch(game, play, replays::stretches_of(play).front());
}

Recording replay_of(Classroom& room, std::uint32_t seat = 0) {
    const Result<Recording> made = record_play(game_of(room), stored_play(room, seat));
    if (!made) {
        throw std::runtime_error(made.error().message);
    }
    return *decode_recording(encode_recording(*made));
}

struct Lesson {
    std::string name;
    std::string game;
    Settings settings;
    Millis length = 0;
    bool asks = true;
};

std::ostream& operator<<(std::ostream& out, const Lesson& lesson) {
    return out << lesson.name;
}

class EveryGame : public testing::TestWithParam<Lesson> {};

INSTANTIATE_TEST_SUITE_P(
    Replays, EveryGame,
    testing::Values(
        Lesson{"doors", "doors", {}, 20'000},
        Lesson{"bloom", "bloom", {{"level", "1-2"}, {"questions", "on"}}, 60'000},
        Lesson{"bloom_shared", "bloom", {{"level", "1-2"}, {"board", "shared_3"}}, 20'000, false},
        Lesson{"pizza", "pizza", {}, 60'000}, Lesson{"hotel", "hotel", {}, 30'000, false},
        Lesson{"quiz", "quiz", {{"pace", "own"}}, 6'000}),
    [](const auto& lesson) { return lesson.param.name; });

TEST_P(EveryGame, ShowsWhatTheLatecomerSawAndEndsOnTheLiveProjection) {
    Classroom room(
        {.game = GetParam().game, .settings = GetParam().settings, .bank = generated_bank()});
    room.pass(3'000);
    room.add_bot({"Mari Maasikas", 1, 900});
    room.pass(500);
    const PupilBot& watched = room.add_bot({"Jaan Tamm", 2, 900});
    std::vector<QuestionCard> cards;
    for (Millis time = 0; time < GetParam().length; time += 50) {
        room.pass(50);
        const std::optional<QuestionCard>& card = watched.session().card();
        if (card && (cards.empty() || cards.back() != timeless(*card))) {
            cards.push_back(timeless(*card));
        }
    }
    ASSERT_TRUE(room.control(RoomAction::pause));
    room.pass(500);
    const Rows live = watched.session().rows();
    ASSERT_TRUE(room.control(RoomAction::end));

    const Recording recording = replay_of(room, 1);
    const Watched replay(recording);

    EXPECT_TRUE(replay.rows == live);
    std::vector<bool> verdicts;
    for (const AcknowledgedAnswer& answer : watched.acknowledged()) {
        verdicts.push_back(answer.correct);
    }
    EXPECT_EQ(replay.verdicts, verdicts);
    if (!cards.empty() && cards.back().tries == 0) {
        cards.pop_back();
    }
    EXPECT_TRUE(!GetParam().asks || !cards.empty());
    auto shown = replay.cards.begin();
    for (const QuestionCard& card : cards) {
        shown = std::find(shown, replay.cards.end(), card);
        ASSERT_NE(shown, replay.cards.end()) << card.text << ", try " << card.tries;
    }
    const Result<MatchResult> again = rerun(game_of(room), recording);
    ASSERT_TRUE(again) << again.error().message;
    const std::string file(as_text(encode_recording(recording)));
    EXPECT_EQ(file.find("Maasikas"), std::string::npos);
    EXPECT_EQ(file.find("Tamm"), std::string::npos);
}

class Together : public testing::Test {
protected:
    void cue(bool reveal, std::int32_t number) {
        ASSERT_TRUE(room.direct(direction::Cue{reveal, number}));
        room.pass(2'000);
    }

    Classroom room{{.game = "quiz",
                    .settings = {{"pace", "together"}, {"questions", std::int64_t{2}}},
                    .bank = bank_of({board_question("One?"), board_question("Two?")})}};
    Session& mari = room.join("Mari");
    Session& jaan = room.join("Jaan");
};

TEST_F(Together, AVerdictStaysSealedUntilTheRevealAlsoInARoomThatStillRuns) {
    cue(false, 0);
    std::vector<QuestionCard> cards{timeless(*jaan.card())};
    jaan.answer(board(jaan, "wrong"));
    room.pass(2'000);
    cards.push_back(timeless(*jaan.card()));
    ASSERT_TRUE(cards.back().sealed);
    EXPECT_EQ(Watched(replay_of(room, 1)).cards, cards);

    cue(true, 1);
    cards.push_back(timeless(*jaan.card()));

    EXPECT_EQ(Watched(replay_of(room, 1)).cards, cards);
    EXPECT_TRUE(Watched(replay_of(room, 1)).rows == jaan.rows());
}

TEST_F(Together, AQuestionWithNoAnswerIsShownFromTheBank) {
    cue(false, 0);
    cue(true, 1);

    const Watched replay(replay_of(room));

    ASSERT_EQ(replay.cards.size(), 2U);
    EXPECT_EQ(replay.cards[0].text, mari.card()->text);
    EXPECT_EQ(replay.cards[0].boards[0], (Board{"right"}));
    EXPECT_EQ(replay.cards[1].boards[0], (Board{"right", "", BoardState::right}));
    EXPECT_TRUE(replay.verdicts.empty());
}

TEST_F(Together, RunningTheFileAgainGivesTheWatchedPupilsResult) {
    ASSERT_TRUE(room.switch_to("quiz", {{"pace", "together"}, {"leaderboard", "on"}}));
    cue(false, 0);
    mari.answer(board(mari, "wrong"));
    jaan.answer(board(jaan, "right"));
    room.pass(500);
    cue(true, 1);

    EXPECT_EQ(rerun(quiz::game(), replay_of(room, 0))->outcome.score, 0);
    EXPECT_EQ(rerun(quiz::game(), replay_of(room, 1))->outcome.score, 100);
}

class AtOwnPace : public testing::Test {
protected:
    Classroom room{{.game = "quiz", .settings = {{"pace", "own"}}, .bank = graded_bank()}};
    Session& mari = room.join("Mari");
};

TEST_F(AtOwnPace, AnHourOfThoughtIsWatchedInFiveSeconds) {
    room.pass(3'600'000, 5'000);
    mari.answer(guess(*mari.card(), room.randomness));
    room.pass(2'000);

    const Recording recording = replay_of(room);

    const Tick rate = quiz::game().info().ticks_per_second;
    EXPECT_GE(recording.ticks, 3'600 * rate);
    EXPECT_EQ(recording.frames.back().tick, 5 * rate);
    EXPECT_EQ(Watched(recording).verdicts.size(), 1U);
}

TEST_F(AtOwnPace, OtherRulesOrContentAreRefused) {
    room.pass(2'000);
    Game changed = quiz::game();
    ++changed.content_hash;

    EXPECT_EQ(record_play(changed, stored_play(room, 0)).error().code, "other_rules");
}

TEST_F(AtOwnPace, AJournalThatDoesNotLeadToItsCheckpointIsRefused) {
    room.pass(2'000);
    const std::size_t parts = stored_play(room, 0).journal.size();
    mari.answer(guess(*mari.card(), room.randomness));
    room.pass(2'000);
    room.restart_cleanly();
    store::StoredPlay play = stored_play(room, 0);
    ASSERT_TRUE(record_play(quiz::game(), play));

    play.journal.resize(parts);

    EXPECT_EQ(record_play(quiz::game(), play).error().code, "other_rules");
}

} // namespace
} // namespace chalkade::test
