#include "common/games/doors/commands.hpp"
#include "tests/rig/classroom.hpp"
#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

#include <map>

namespace chalkade::test {
namespace {

using doors::read_scene;

void go_through_doors(Classroom& room, Session& pupil, int count) {
    for (int door = 0; door < count; ++door) {
        pupil.answer(board(pupil, "right"));
        room.pass(100);
        pupil.command(doors::encode_command(doors::WalkOn{read_scene(pupil.rows()).door}));
        room.pass(100);
    }
    pupil.take_receipts();
}

QuestionCard without_time(QuestionCard card) {
    card.open_ms = 0;
    return card;
}

TEST(Answers, HaveNoVerdictUntilTheyAreStored) {
    Classroom room;
    Session& uku = room.join("Uku");
    room.store_works = false;
    const std::size_t heard = room.heard.size();

    uku.answer(board(uku, "right"));
    room.pass(1'000);
    EXPECT_EQ(room.heard.size(), heard);
    EXPECT_EQ(room.describe()->pupils.at(0).latest_run.score, 0);

    room.store_works = true;
    room.settle();
    EXPECT_EQ(uku.take_receipts(), (std::vector<Receipt>{{1, std::nullopt, true}}));
    EXPECT_EQ(room.stored().attempts.size(), 1U);
    EXPECT_EQ(room.describe()->pupils.at(0).first_tries_right, 1U);
}

TEST(Answers, CountOnceForADoubleTap) {
    Classroom room;
    Session& uku = room.join("Uku");

    uku.answer(board(uku, "wrong"));
    uku.answer(board(uku, "right"));
    room.settle();

    EXPECT_EQ(uku.take_receipts().at(1).refusal->code, "stale_answer");
    EXPECT_EQ(room.stored().attempts.size(), 1U);
    EXPECT_EQ(room.describe()->pupils.at(0).wrong_tries_now, 1U);
}

TEST(Answers, StoredJustBeforeACrashCountOnceAndGetTheirReceipt) {
    Classroom room({.settings = {{"rules", "classic"}}});
    Session& uku = room.join("Uku");
    room.store_replies = false;
    uku.answer(board(uku, "wrong"));
    room.settle();

    room.crash();
    room.store_replies = true;
    room.pass(2'000);

    EXPECT_EQ(uku.take_receipts(), (std::vector<Receipt>{{1, std::nullopt, false}}));
    EXPECT_EQ(room.stored().attempts.size(), 1U);
    EXPECT_EQ(read_scene(uku.rows()).lives, 4);
}

TEST(Answers, WaitOutAFailingDiskWhileTheTeacherIsTold) {
    Classroom room;
    Session& uku = room.join("Uku");
    room.store.failure = Error{"disk_full", "The disk is full."};

    uku.answer(board(uku, "right"));
    room.pass(30'000);
    EXPECT_TRUE(uku.pending());
    EXPECT_EQ(room.describe()->storage_problem, "The disk is full.");
    EXPECT_EQ(room.open_room().error().code, "storage_failed");

    room.store.failure.reset();
    room.pass(1'000);
    EXPECT_FALSE(uku.pending());
    EXPECT_EQ(room.stored().attempts.size(), 1U);
    EXPECT_EQ(room.describe()->storage_problem, "");
}

TEST(Pause, StopsTheClockAndTakesNoAnswers) {
    Classroom room({.settings = {{"rules", "classic"}}});
    Session& uku = room.join("Uku");
    room.pass(20'000);
    ASSERT_TRUE(room.control(RoomAction::pause));
    uku.answer(board(uku, "right"));
    room.pass(60'000);
    EXPECT_EQ(uku.take_receipts().at(0).refusal->code, "room_not_running");

    ASSERT_TRUE(room.control(RoomAction::resume));
    uku.answer(board(uku, "right"));
    room.settle();

    EXPECT_EQ(room.stored().attempts.at(0).ms, 20'000);
    EXPECT_EQ(read_scene(uku.rows()).bonus, 5);
}

TEST(ComingBack, IsToTheSameDoorWithTheSameScore) {
    const std::vector<std::function<void(Classroom&)>> mishaps{
        [](Classroom& room) { room.network.cut(); },
        [](Classroom& room) { room.restart_cleanly(); }, [](Classroom& room) { room.crash(); }};
    for (const auto& mishap : mishaps) {
        Classroom room({.settings = {{"rules", "classic"}}});
        Session& uku = room.join("Uku");
        go_through_doors(room, uku, 3);
        uku.answer(board(uku, "wrong"));
        room.settle();
        const doors::Scene scene = read_scene(uku.rows());
        const QuestionCard card = *uku.card();

        mishap(room);
        room.pass(2'000);

        EXPECT_EQ(uku.reconnects(), 1U);
        EXPECT_EQ(std::tuple(scene.door, scene.bonus, scene.lives), std::tuple(3, 15, 4));
        EXPECT_EQ(read_scene(uku.rows()), scene);
        EXPECT_EQ(without_time(*uku.card()), without_time(card));
    }
}

TEST(ComingBack, FromANewClientCarriesOnTheCommandIds) {
    Classroom room;
    Session& before = room.join("Uku");
    go_through_doors(room, before, 2);
    const std::string token = before.token();
    room.drop(before);

    Session& after = room.join("", token);
    go_through_doors(room, after, 1);

    EXPECT_EQ(after.name(), "Uku");
    EXPECT_EQ(read_scene(after.rows()).first_tries_right, 3);
}

TEST(ComingBack, ToARoomThatEndedMeanwhileSaysSo) {
    Classroom room;
    const Session& uku = room.join("Uku");
    room.stored().room.state = RoomState::ended;

    room.crash();
    room.pass(1'000);

    EXPECT_EQ(uku.failure().code, "room_ended");
}

TEST(ComingBack, UnderOtherTuningResumesFromTheCheckpoint) {
    Classroom room;
    Session& uku = room.join("Uku");
    go_through_doors(room, uku, 2);
    room.restart_cleanly();
    room.pass(1'000);
    go_through_doors(room, uku, 1);
    room.pass(1'000);

    ++room.plan.catalogue.games.front().content_hash;
    room.crash();
    room.pass(1'000);

    EXPECT_EQ(read_scene(uku.rows()).door, 2);
    go_through_doors(room, uku, 1);
    EXPECT_EQ(room.stored().attempts.size(), 4U);
}

TEST(Rooms, ThatAreStillCostNoWritesOrSnapshotsAndThenUnload) {
    Classroom room;
    Session& uku = room.join("Uku");
    go_through_doors(room, uku, 1);
    room.pass(2'000);
    const std::size_t commits = room.store.commits;
    const std::uint32_t rows = uku.rows_version();
    room.pass(15 * 60'000, 1'000);
    EXPECT_EQ(room.store.commits, commits);
    EXPECT_EQ(uku.rows_version(), rows);

    room.drop(uku);
    room.pass(11 * 60'000, 1'000);

    EXPECT_EQ(room.host->counts().rooms, 0U);
    EXPECT_EQ(room.describe()->pupils.at(0).latest_run.steps_done, 1U);
}

TEST(Rooms, ThatAreDamagedAreSetAsideWhileOthersRun) {
    Classroom room;
    room.join("Uku");
    room.stored().checkpoints.at(0).save.resize(10);
    room.crash();

    EXPECT_EQ(room.describe().error().code, "room_damaged");
    EXPECT_EQ(room.join("Maria").failure().code, "room_damaged");
    EXPECT_TRUE(room.open_room());
}

TEST(Rooms, TakenByAnotherServerAcknowledgeNothingMore) {
    Classroom room;
    Session& uku = room.join("Uku");
    ++room.stored().ownership;

    uku.answer(board(uku, "right"));
    room.pass(1'000);

    EXPECT_EQ(uku.reconnects(), 1U);
    EXPECT_EQ(room.stored().attempts.size(), 1U);
}

TEST(Rooms, RecordEachFinishedRunOnce) {
    Classroom room;
    Session& uku = room.join("Uku");
    go_through_doors(room, uku, 15);
    room.crash();
    room.pass(2'000);

    ASSERT_EQ(room.stored().outcomes.size(), 1U);
    EXPECT_EQ(room.stored().outcomes[0].outcome.score, 15);
    EXPECT_EQ(room.describe()->pupils.at(0).runs_won, 1U);
}

TEST(Rooms, KeepNoNameOrTypedTextInTheirMatches) {
    Classroom room({.bank = bank_of({mixed_bank()->questions[3]})});
    room.join("Distinctive").answer({.typed = "Distinctive too"});
    room.settle();
    room.restart_cleanly();

    ASSERT_FALSE(room.stored().journal.empty());
    for (const auto& entry : room.stored().journal) {
        EXPECT_EQ(as_text(entry.second.entries).find("Distinctive"), std::string::npos);
    }
    EXPECT_EQ(as_text(room.stored().checkpoints.at(0).save).find("Distinctive"), std::string::npos);
}

void cause_trouble(Classroom& room, Random& random) {
    room.store_works = random.chance(70);
    room.store_replies = random.chance(70);
    room.store.failure =
        random.chance(10) ? std::optional(Error{"io", "It failed."}) : std::nullopt;
    room.pass(random.between(1, 600));
    if (random.chance(15)) {
        room.crash();
    } else if (random.chance(15)) {
        room.network.cut();
    }
}

TEST(UnderAnyTrouble, StoredAttemptsAreExactlyTheAcknowledgedOnes) {
    using Try = std::tuple<std::string, std::uint32_t, bool>;
    for (std::uint64_t seed = 0; seed < seed_count(20); ++seed) {
        Classroom room({.bank = mixed_bank(), .seed = seed});
        Random random(seed);
        for (const char* name : {"A", "B", "C"}) {
            room.add_bot({name, random.next(), 100});
        }
        room.settle();
        for (int turn = 0; turn < 60; ++turn) {
            cause_trouble(room, random);
        }
        room.store_works = room.store_replies = true;
        room.store.failure.reset();
        std::for_each(room.bots.begin(), room.bots.end(), std::mem_fn(&PupilBot::stop));
        room.pass(5'000);

        std::map<std::string, std::vector<Try>> stored;
        std::map<std::string, std::vector<Try>> acknowledged;
        for (const Attempt& attempt : room.stored().attempts) {
            stored[room.stored().seats.at(attempt.seat).name].emplace_back(
                attempt.question, attempt.try_number, attempt.correct);
        }
        for (const PupilBot& bot : room.bots) {
            ASSERT_FALSE(bot.awaiting_receipt()) << "seed " << seed;
            for (const AcknowledgedAnswer& answer : bot.acknowledged()) {
                acknowledged[answer.pupil].emplace_back(answer.question, answer.try_number,
                                                        answer.correct);
            }
        }
        ASSERT_EQ(stored.size(), 3U) << "seed " << seed;
        ASSERT_EQ(stored, acknowledged) << "seed " << seed;
    }
}

} // namespace
} // namespace chalkade::test
