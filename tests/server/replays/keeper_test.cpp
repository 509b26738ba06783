// When replays are kept, and what the keeper does about crashes, failures and its limit.
#include "server/replays/kept_form.hpp"
#include "server/replays/replays.hpp"
#include "server/replays/stretches.hpp"
#include "server/store/erasure.hpp"
#include "tests/server/replays/kept_lesson.hpp"

#include <stop_token>

namespace chalkade::test {
namespace {

constexpr Millis quiet = replays::Keeper::quiet_time;

class Keeping : public KeptLesson {
protected:
    Keeping() {
        open("doors");
        play(5'000);
    }

    std::vector<store::KeptReplay> copies(std::uint32_t step = 0) {
        return store::PlayedSteps(*database, *banks).load({room->room.id, step, 0})->kept;
    }

    Recording kept() { return *replays::decode_kept(copies().at(0).content); }

    /// For a step that began at the time of its number.
    void keep_made_up(std::uint32_t step, std::size_t bytes, const std::string& rules) {
        run("INSERT INTO steps SELECT room, $1, game, bank_id, bank_revision, setup, $1 FROM steps "
            "WHERE step = 0",
            {step});
        run("INSERT INTO places SELECT room, $1, 0, 0, 0, (SELECT COUNT(*) FROM journal), 1, 0 "
            "FROM places WHERE step = 0",
            {step});
        ASSERT_TRUE(store::KeptReplays(*database).keep({room->room.id, step, 0},
                                                       {0, 1, rules, Bytes(bytes, 7)}));
    }

    void refuse_pieces_from(int number) {
        run("CREATE TRIGGER full BEFORE INSERT ON replay_pieces WHEN NEW.piece >= " +
            std::to_string(number) + " BEGIN SELECT RAISE(FAIL, 'disk is full'); END");
    }
};

TEST_F(Keeping, AStepIsKeptAsSoonAsTheNextBegins) {
    ASSERT_FALSE(work());

    ASSERT_TRUE(room->switch_to("hotel"));
    copy_room();

    EXPECT_TRUE(work());
    EXPECT_EQ(kept().frames, replay()->recording.frames);
    EXPECT_TRUE(copies(1).empty());
}

TEST_F(Keeping, AnOpenRoomIsKeptOnceQuietAndAgainWhenPlayHasGoneOn) {
    EXPECT_FALSE(work());
    play(2'000);
    EXPECT_FALSE(work(quiet));
    EXPECT_FALSE(work(quiet - 1));
    EXPECT_TRUE(work(1));
    EXPECT_FALSE(work(quiet));
    const std::size_t frames = kept().frames.size();

    const Rows last = play(5'000);

    EXPECT_TRUE(work_when_quiet());
    EXPECT_GT(kept().frames.size(), frames);
    EXPECT_TRUE(Watched(kept()).rows == last);
    EXPECT_EQ(count("kept_replays"), 1);
    EXPECT_EQ(count("replay_pieces"), 1);
}

TEST_F(Keeping, ComingBackWithoutPlayingMakesNoNewCopy) {
    ASSERT_TRUE(work_when_quiet());
    const std::int64_t parts = count("journal");

    restart_with(*real_games().find("doors"));
    room->pass(8'000);
    copy_room();
    work_when_quiet();

    ASSERT_GT(count("journal"), parts);
    EXPECT_EQ(copies().at(0).end_part, parts);
}

TEST_F(Keeping, AnEndedRoomIsSoonNoLongerLookedAt) {
    end();
    ASSERT_TRUE(work());
    ASSERT_FALSE(work(quiet - 1));
    ASSERT_EQ(store::KeptReplays(*database).unsettled_rooms()->size(), 1U);

    EXPECT_FALSE(work(1));

    EXPECT_TRUE(store::KeptReplays(*database).unsettled_rooms()->empty());
}

TEST_F(Keeping, ARehearsalIsNotKept) {
    end();
    run("UPDATE rooms SET kind = 'rehearsal'");

    EXPECT_FALSE(work_when_quiet());
    EXPECT_EQ(count("kept_replays"), 0);
}

TEST_F(Keeping, AStopLeavesTheWorkForTheNextStart) {
    end();
    std::stop_source stop;
    stop.request_stop();
    const store::StoredPlay stored = stored_play(*room, 0);
    const Game doors = *real_games().find("doors");

    EXPECT_EQ(store::code_of(keeper->work(now, stop.get_token())), "stopped");
    EXPECT_EQ(store::code_of(replays::record_stretch(
                  doors, stored, replays::stretches_of(stored).front(), stop.get_token())),
              "stopped");
    EXPECT_EQ(store::code_of(replays::encode_kept(replay()->recording, stop.get_token())),
              "stopped");

    start_keeper();
    EXPECT_TRUE(work());
    EXPECT_EQ(copies().size(), 1U);
}

TEST_F(Keeping, AFailingDiskIsWaitedOutHoweverLongItTakes) {
    end();
    refuse_pieces_from(0);
    for (std::uint32_t time = 0; time <= replays::Keeper::most_tries; ++time) {
        ASSERT_EQ(store::code_of(keeper->work(now)), "storage_failed");
    }

    run("DROP TRIGGER full");

    EXPECT_TRUE(work());
    EXPECT_EQ(copies().size(), 1U);
}

TEST_F(Keeping, ACopyThatWasCutShortLeavesTheOldOneAndIsClearedAway) {
    ASSERT_TRUE(work_when_quiet());
    const Recording before = kept();
    refuse_pieces_from(2);

    ASSERT_FALSE(store::KeptReplays(*database).keep(
        {room->room.id, 0, 0}, {0, 99, "", Bytes(3 * store::KeptReplays::piece_bytes)}));

    EXPECT_EQ(count("replay_pieces"), 3);
    EXPECT_TRUE(kept() == before);
    start_keeper();
    work();
    EXPECT_EQ(count("replay_pieces"), 1);
    EXPECT_TRUE(kept() == before);
}

TEST_F(Keeping, OneDuringWhichTheServerDiedThreeTimesIsGivenUp) {
    end();
    run("UPDATE places SET replay_tries = 3");

    EXPECT_TRUE(work());

    EXPECT_TRUE(copies().empty());
    EXPECT_FALSE(work());
}

TEST_F(Keeping, ADamagedJournalIsTriedOnceAndItsKeptCopyStillPlays) {
    ASSERT_TRUE(work_when_quiet());
    const Recording before = kept();
    end();
    run("UPDATE journal SET entries = 'garbled' WHERE part = 1");

    EXPECT_TRUE(work());

    EXPECT_FALSE(work());
    EXPECT_EQ(replay()->recording.frames, before.frames);
}

TEST_F(Keeping, APupilErasedWhileTheirReplayWasBeingMadeGetsNone) {
    const std::string id = room->stored().seats.at(0).pupil_id;
    ASSERT_TRUE(store::Erasure(*database, [](const auto&) {}).erase_pupil(teacher, id));

    EXPECT_TRUE(store::KeptReplays(*database).keep({room->room.id, 0, 0}, {0, 1, "", Bytes(9)}));

    EXPECT_EQ(count("kept_replays") + count("replay_pieces"), 0);
}

TEST_F(Keeping, TheLimitDropsTheOldestLargeCopiesButNoneThatCouldNotBeMadeAgain) {
    const std::string today = replays::rules_name(*real_games().find("doors"));
    const std::size_t large = limits::small_replay_bytes + 1;
    keep_made_up(1, large, "doors of last year");
    keep_made_up(2, limits::small_replay_bytes, today);
    keep_made_up(5, large, today);
    keep_made_up(4, large, today);
    keep_made_up(3, large, today);
    most_bytes = 2 * large;

    start_keeper();
    work();

    EXPECT_TRUE(copies(3).empty());
    EXPECT_EQ(count("kept_replays WHERE step = 3"), 0);
    for (const std::uint32_t step : {1U, 4U, 5U}) {
        EXPECT_TRUE(copies(step).at(0).content == Bytes(large, 7)) << step;
    }
    EXPECT_EQ(copies(2).size(), 1U);
}

TEST_F(Keeping, ACopyThatIsCutOrGarbledIsRefused) {
    const Bytes good = *replays::encode_kept(replay()->recording);
    Bytes garbled = good;
    garbled[good.size() / 2] ^= 1U;

    for (const Bytes& bad : {Bytes(), Bytes(good.begin(), good.end() - 1), garbled}) {
        EXPECT_EQ(store::code_of(replays::decode_kept(bad)), "replay_damaged");
    }
}

} // namespace
} // namespace chalkade::test
