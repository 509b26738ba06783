// How a room comes back from a crash or a failing disk, as its pupils and its teacher see it.
#include "common/games/doors/commands.hpp"
#include "common/wire/messages.hpp"
#include "tests/rig/classroom.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

namespace chalkade::test {
namespace {

const Error disk_full{"storage_failed", "The disk is full."};

Tick tick_of(const PupilBot& bot) {
    return bot.session().stamp().tick;
}

Hold hold_of(const PupilBot& bot) {
    return bot.session().room().hold;
}

/// Two bots in the thick of a game that moves by itself.
class AnActionGame : public testing::TestWithParam<const char*> {
protected:
    AnActionGame() { await_motion(); }

    /// A room that goes on being written, with no answers in it, is moving.
    void await_motion() {
        for (int moving = 0, tries = 0; moving < 3; ++tries) {
            ASSERT_LT(tries, 100);
            const std::size_t commits = room.store.commits;
            const std::size_t answers = room.stored().attempts.size();
            room.pass(1'000);
            const bool moved =
                room.store.commits > commits && room.stored().attempts.size() == answers;
            moving = moved ? moving + 1 : 0;
        }
    }

    Tick ticks_per_second() const {
        return room.plan.catalogue.find(GetParam())->info().ticks_per_second;
    }

    void crash_losing_bert() {
        room.crash();
        room.bots.pop_back();
        room.pass(500);
    }

    Classroom room{{.game = GetParam()}};
    PupilBot& anna = room.add_bot({"Anna", 1, 300});
    PupilBot& bert = room.add_bot({"Bert", 2, 300});
};

TEST_P(AnActionGame, LosesUnderASecondWheneverItCrashes) {
    for (Millis offset = 0; offset < 1'000; offset += 100) {
        room.pass(offset, 10);
        const Tick seen = tick_of(anna);

        room.crash();
        room.pass(500);

        ASSERT_EQ(hold_of(anna), Hold::countdown);
        EXPECT_LT(seen, tick_of(anna) + ticks_per_second());
        room.pass(3'000);
    }
}

TEST_P(AnActionGame, CountsDownFromThreeOnceAllAreBackAndOnlyThenMoves) {
    room.crash();
    room.pass(500);
    const Tick restored = tick_of(anna);
    std::vector<int> counted;
    for (int frame = 0; frame < 100 && hold_of(bert) == Hold::countdown; ++frame) {
        EXPECT_EQ(tick_of(anna), restored);
        EXPECT_EQ(bert.session().room().state, RoomState::paused);
        counted.push_back(bert.session().room().hold_seconds);
        room.pass(50);
    }
    counted.erase(std::unique(counted.begin(), counted.end()), counted.end());
    room.pass(500);

    EXPECT_EQ(counted, (std::vector{3, 2, 1}));
    EXPECT_EQ(anna.session().room().state, RoomState::running);
    EXPECT_GT(tick_of(anna), restored);
}

TEST_P(AnActionGame, StandsStillForAsLongAsNobodyHasComeBack) {
    const Tick seen = tick_of(anna);
    const std::string token = anna.session().token();
    room.crash();
    room.bots.clear();
    room.host->bring_back({room.room.id});
    room.pass(60'000, 500);

    EXPECT_EQ(room.describe()->hold, Hold::players);
    EXPECT_LE(room.join("", token).stamp().tick, seen);
}

TEST_P(AnActionGame, WaitsFifteenSecondsForAMissingPlayerAndNotAgainAfterThat) {
    crash_losing_bert();
    EXPECT_EQ(anna.session().room().hold_seconds, 15);
    room.pass(14'000);
    EXPECT_EQ(hold_of(anna), Hold::players);
    EXPECT_EQ(room.describe()->room.state, RoomState::running);
    room.pass(1'000);
    EXPECT_EQ(hold_of(anna), Hold::countdown);

    room.pass(4'000);
    room.crash();
    room.pass(500);
    EXPECT_NE(hold_of(anna), Hold::players);
}

TEST_P(AnActionGame, StopsWaitingWhenTheTeacherSaysSo) {
    crash_losing_bert();

    EXPECT_EQ(room.control(RoomAction::resume)->hold, Hold::countdown);
}

TEST_P(AnActionGame, ThatTheTeacherHadPausedComesBackOnlyPaused) {
    ASSERT_TRUE(room.control(RoomAction::pause));
    crash_losing_bert();

    EXPECT_EQ(anna.session().room().state, RoomState::paused);
    EXPECT_EQ(hold_of(anna), Hold::none);
}

TEST_P(AnActionGame, StandsStillWhileTheDiskIsFullAndCountsDownWhenThereIsRoom) {
    room.store.failure = disk_full;
    room.pass(1'000);
    const Tick stopped = tick_of(anna);
    room.pass(30'000);
    EXPECT_EQ(hold_of(anna), Hold::storage);
    EXPECT_EQ(tick_of(anna), stopped);
    EXPECT_EQ(room.describe()->storage_problem, disk_full.message);

    room.store.failure.reset();
    room.pass(1'100);
    EXPECT_EQ(hold_of(anna), Hold::countdown);
    EXPECT_EQ(room.describe()->storage_problem, "");
    room.pass(3'500);
    EXPECT_GT(tick_of(anna), stopped);
}

INSTANTIATE_TEST_SUITE_P(Each, AnActionGame, testing::Values("bloom", "pizza", "hotel"),
                         [](const auto& game) { return game.param; });

TEST(ADiskThatStopsAnswering, PausesPlayAfterThreeSecondsAndAnAnswerGivenThenWaits) {
    Classroom room;
    Session& uku = room.join("Uku");
    Session& maria = room.join("Maria");
    room.store_works = false;
    uku.answer(board(uku, "right"));
    room.pass(2'900);
    EXPECT_EQ(maria.room().state, RoomState::running);
    room.pass(200);
    EXPECT_EQ(maria.room().hold, Hold::storage);
    EXPECT_NE(room.describe()->storage_problem, "");
    maria.answer(board(maria, "right"));
    room.pass(1'000);
    EXPECT_TRUE(maria.pending());

    room.store_works = true;
    room.settle();

    EXPECT_EQ(maria.room().state, RoomState::running);
    EXPECT_EQ(maria.take_receipts().at(0).correct, true);
    EXPECT_EQ(room.stored().attempts.size(), 2U);
}

TEST(AGameOfTurns, GoesOnAfterACrashWithoutWaitingForAnybody) {
    Classroom room;
    const Session& uku = room.join("Uku");
    const Session& maria = room.join("Maria");
    room.pass(1'000);
    room.crash();
    room.drop(maria);
    room.pass(500);

    EXPECT_EQ(uku.reconnects(), 1U);
    EXPECT_EQ(uku.room().state, RoomState::running);
}

TEST(AnAnswer, ToACardThatACrashUndidIsNotGradedAsAnothersAnswer) {
    Classroom room;
    Session& uku = room.join("Uku");
    uku.answer(board(uku, "right"));
    room.pass(1'000);
    const Bytes walk_on = doors::encode_command(doors::WalkOn{0});
    uku.command(walk_on);
    room.settle();
    const std::uint32_t undone = uku.card()->ask;
    room.crash();
    room.pass(500);
    ASSERT_EQ(uku.card()->state, CardState::solved);

    uku.command(walk_on);
    room.settle();

    EXPECT_EQ(uku.card()->state, CardState::open);
    EXPECT_NE(uku.card()->ask, undone);
}

TEST(AHomework, KeepsAnAnswersEffectThroughACrashAndAChangeOfRulesTogether) {
    for (const Millis after_verdict : {0, 1'000}) {
        Classroom room({.roster = Roster{.pupils = {{"uku", "Uku"}}},
                        .options = {.deadline = 1'800'000'000'000 + 3'600'000}});
        room.store.roster.pupils[0].pass_digests = {room.digest("link")};
        room.refresh_class();
        Session& uku = room.join_as({.pass = "link"});
        uku.answer(board(uku, "right"));
        room.settle();
        uku.command(doors::encode_command(doors::WalkOn{0}));
        room.settle();
        uku.answer(board(uku, "right"));
        room.pass(after_verdict);

        ++room.plan.catalogue.games.front().content_hash;
        room.crash();
        room.pass(1'000);

        EXPECT_EQ(doors::read_scene(uku.rows()).first_tries_right, 2);
        EXPECT_EQ(room.stored().attempts.size(), 2U);
    }
}

TEST(ALateHello, FromALinkThatWasGivenUpCostsNobodyTheirSeat) {
    Classroom room;
    const Session& uku = room.join("Uku");

    room.dialer()()->send(message::encode(message::Hello{.name = "Uku", .token = uku.token()}));
    room.pass(500);

    EXPECT_EQ(uku.status(), Session::Status::seated);
    EXPECT_EQ(uku.reconnects(), 1U);
}

TEST(AtStart, ARoomWithPlayersStaysInMemoryAndAnEmptyOneIsLeftUnwritten) {
    Classroom room;
    const Session& uku = room.join("Uku");
    std::vector<std::string> ids{room.room.id};
    for (int more = 0; more < 40; ++more) {
        ids.push_back(room.open_room()->room.id);
    }
    room.crash();
    room.drop(uku);
    const std::size_t commits = room.store.commits;

    room.host->bring_back(ids);
    room.pass(100);

    EXPECT_EQ(room.host->counts().rooms, 1U);
    EXPECT_EQ(room.store.commits, commits);
    EXPECT_EQ(room.store.rooms.at(ids.back()).ownership, 2U);
}

TEST(AtStart, ARoomAskedForByBothIdAndCodeAtOnceHasOneOwner) {
    Classroom room;
    Session& uku = room.join("Uku");
    const std::string other = room.open_room()->room.id;
    room.crash();
    room.store_works = false;
    room.host->bring_back({other});
    room.pass(500);
    room.host->bring_back({room.room.id});
    room.store_works = true;
    room.pass(500);

    uku.answer(board(uku, "right"));
    room.pass(500);

    EXPECT_EQ(room.stored().ownership, 3U);
    EXPECT_EQ(uku.reconnects(), 1U);
    EXPECT_EQ(room.stored().attempts.size(), 1U);
}

TEST(AtStart, ADamagedRoomIsMarkedForItsTeacherUntilItOpensAgain) {
    Classroom room;
    room.drop(room.join("Uku"));
    const Bytes sound = room.stored().checkpoints.at(0).save;
    room.stored().checkpoints.at(0).save.resize(10);
    room.crash();
    room.host->bring_back({room.room.id});
    room.settle();
    EXPECT_NE(room.stored().set_aside, "");

    room.stored().checkpoints.at(0).save = sound;

    EXPECT_TRUE(room.describe());
    EXPECT_EQ(room.stored().set_aside, "");
}

} // namespace
} // namespace chalkade::test
