// What the host does for a game that sets tasks of its own. BLOOM is the one that does.
#include "common/games/bloom/commands.hpp"
#include "tests/rig/classroom.hpp"

#include <gtest/gtest.h>

namespace chalkade::test {
namespace {

using namespace bloom;

class GameTasks : public testing::Test {
protected:
    static RunSeen run_of(const Session& pupil) { return read_scene(pupil.rows()).run; }

    void send(Session& pupil, const Command& command) {
        pupil.command(encode_command(command));
        room.settle();
    }

    /// A pupil who has been asked to write their first tower's line.
    Session& asked(const std::string& name) {
        Session& pupil = room.join(name);
        const TowerSeen tower = run_of(pupil).towers.at(0);
        send(pupil, ChooseTarget{tower.id, tower.gathering});
        pupil.take_receipts();
        return pupil;
    }

    static Answer answer(const Session& pupil, std::optional<Slip> slip = std::nullopt) {
        const TaskSeen task = run_of(pupil).task.value();
        return {task.serial, task.tries,
                slip ? slipped_reply(task.task, *slip).value() : right_reply(task.task)};
    }

    std::vector<Attempt> attempts() { return room.stored().attempts; }

    Classroom room{{.game = "bloom", .settings = {{"level", "1-3"}, {"board", "whole_class"}}}};
};

TEST_F(GameTasks, ATryHasNoVerdictUntilItIsStored) {
    Session& uku = asked("Uku");
    room.store_works = false;
    const std::size_t heard = room.heard.size();

    send(uku, answer(uku));
    room.pass(1'000);
    EXPECT_EQ(room.heard.size(), heard);

    room.store_works = true;
    room.settle();
    EXPECT_EQ(uku.take_receipts(), (std::vector<Receipt>{{2, std::nullopt, true}}));
    EXPECT_TRUE(run_of(uku).task->solved());
    EXPECT_EQ(room.describe()->pupils.at(0).first_tries_right, 1U);
}

TEST_F(GameTasks, EachTryIsAnAttemptWithItsSkillSlipAndUnpausedTime) {
    Session& uku = asked("Uku");
    room.pass(3'000);
    ASSERT_TRUE(room.control(RoomAction::pause));
    room.pass(60'000, 1'000);
    ASSERT_TRUE(room.control(RoomAction::resume));
    room.settle();

    send(uku, answer(uku, Slip::slope_sign));
    EXPECT_EQ(room.describe()->pupils.at(0).wrong_tries_now, 1U);
    room.pass(2'000);
    send(uku, answer(uku));

    const std::vector<Attempt> stored = attempts();
    ASSERT_EQ(stored.size(), 2U);
    EXPECT_EQ(stored[0].game, "bloom");
    EXPECT_EQ(stored[0].skill, "write_formula");
    EXPECT_NE(stored[0].misconception.find("slope_sign"), std::string::npos);
    EXPECT_EQ(std::tuple(stored[0].correct, stored[0].try_number, stored[0].ms),
              std::tuple(false, 1U, 3'000));
    EXPECT_EQ(std::tuple(stored[1].correct, stored[1].try_number, stored[1].ms),
              std::tuple(true, 2U, 2'000));
    const PupilOverview pupil = room.describe()->pupils.at(0);
    EXPECT_EQ(std::tuple(pupil.questions_tried, pupil.first_tries_right, pupil.wrong_tries_now),
              std::tuple(1U, 0U, 0U));
}

TEST_F(GameTasks, ADoubleTapCountsOnce) {
    Session& uku = asked("Uku");
    const Bytes wrong = encode_command(answer(uku, Slip::slope_sign));

    uku.command(wrong);
    uku.command(wrong);
    room.settle();

    EXPECT_TRUE(uku.take_receipts().at(1).refusal);
    EXPECT_EQ(attempts().size(), 1U);
    EXPECT_EQ(run_of(uku).task->tries, 1);
}

TEST_F(GameTasks, ATryStoredJustBeforeACrashCountsOnceAndAimsTheTower) {
    Session& uku = asked("Uku");
    room.store_replies = false;
    send(uku, answer(uku));

    room.crash();
    room.store_replies = true;
    room.pass(2'000);

    EXPECT_EQ(uku.take_receipts(), (std::vector<Receipt>{{2, std::nullopt, true}}));
    EXPECT_EQ(attempts().size(), 1U);
    EXPECT_TRUE(run_of(uku).towers.at(0).aim.value().bonus);
}

TEST_F(GameTasks, ATryThatACrashCaughtUnstoredIsSentAgain) {
    Session& uku = asked("Uku");
    room.pass(1'100);
    room.store_works = false;
    send(uku, answer(uku));

    room.crash();
    room.store_works = true;
    room.pass(2'000);

    EXPECT_EQ(attempts().size(), 1U);
    EXPECT_TRUE(run_of(uku).task->solved());
}

TEST_F(GameTasks, TheWholeClassGetsOneTask) {
    for (const char* name : {"Uku", "Mia", "Õie"}) {
        Session& pupil = asked(name);
        send(pupil, answer(pupil));
    }

    const std::vector<Attempt> stored = attempts();
    ASSERT_EQ(stored.size(), 3U);
    EXPECT_EQ(stored[1].revision, stored[0].revision);
    EXPECT_EQ(stored[2].revision, stored[0].revision);
}

TEST_F(GameTasks, AWaveStandsStillWhileTheRoomIsPaused) {
    Session& uku = asked("Uku");
    send(uku, answer(uku));
    send(uku, StartWave{});
    room.pass(2'000);
    ASSERT_TRUE(room.control(RoomAction::pause));

    room.pass(30'000, 1'000);
    EXPECT_EQ(run_of(uku).step, 2 * 20);
    ASSERT_TRUE(room.control(RoomAction::resume));
    room.pass(1'000);

    EXPECT_EQ(run_of(uku).step, 3 * 20);
}

TEST(GameBots, AnswerTheTeachersQuestionsBetweenWavesAndFinishTheLevel) {
    Classroom room({.game = "bloom", .settings = {{"questions", "on"}}, .bank = mixed_bank()});
    room.add_bot({"Bot", 1, 500});

    room.pass(120'000, 200);

    const std::vector<Attempt>& attempts = room.stored().attempts;
    EXPECT_TRUE(std::any_of(attempts.begin(), attempts.end(),
                            [](const Attempt& each) { return each.question_index.has_value(); }));
    EXPECT_GE(room.describe()->pupils.at(0).runs_won, 1U);
}

TEST(GameDates, TheGardenGrowsWhileThePupilIsAway) {
    Classroom room({.game = "bloom", .settings = {{"level", "choose"}}});
    Session& before = room.join("Uku");
    const std::string token = before.token();
    const Garden planted = read_scene(before.rows()).camp.garden;
    room.drop(before);

    room.pass(2 * Millis{planted.minutes_per_point} * 60'000, 60'000);
    const Session& after = room.join("Uku", token);

    EXPECT_EQ(read_scene(after.rows()).camp.garden.ripe, planted.ripe + 2);
}

} // namespace
} // namespace chalkade::test
