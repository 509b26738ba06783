// Rooms write and tick together, without a pupil waiting long for it.
#include "tests/rig/classroom.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace chalkade::test {
namespace {

constexpr HostLimits on_beats{.beats = {.writes = 60, .idle_writes = 240}};

void pass_until_just_after_a_beat(Classroom& room) {
    room.pass(2'401 - room.now() % 240, 1);
}

Session& seat(Classroom& room, const std::string& name) {
    Session& pupil = room.join(name);
    room.pass(120, 1);
    return pupil;
}

TEST(WriteBeat, AnAnswerAfterAQuietBeatIsStoredAtOnce) {
    Classroom room({.limits = on_beats});
    Session& mari = seat(room, "Mari");
    pass_until_just_after_a_beat(room);

    mari.answer(board(mari, "right"));
    room.settle();

    EXPECT_FALSE(mari.pending());
    EXPECT_EQ(room.stored().attempts.size(), 1U);
}

TEST(WriteBeat, TheAnswersThatFollowItShareOneWriteOnTheNextBeat) {
    Classroom room({.limits = on_beats});
    Session& mari = seat(room, "Mari");
    Session& uku = seat(room, "Uku");
    Session& liis = seat(room, "Liis");
    pass_until_just_after_a_beat(room);
    mari.answer(board(mari, "right"));
    room.settle();
    const std::size_t commits = room.store.commits;

    uku.answer(board(uku, "right"));
    room.pass(30, 1);
    liis.answer(board(liis, "wrong"));
    room.pass(28, 1);
    EXPECT_TRUE(uku.pending() && liis.pending());
    room.pass(1);

    EXPECT_FALSE(uku.pending() || liis.pending());
    EXPECT_EQ(room.store.commits, commits + 1);
    EXPECT_EQ(room.stored().attempts.size(), 3U);
}

TEST(WriteBeat, AnAnswerThatMissedItBehindASlowWriteDoesNotWaitForAnother) {
    Classroom room({.limits = on_beats});
    Session& mari = seat(room, "Mari");
    Session& uku = seat(room, "Uku");
    pass_until_just_after_a_beat(room);
    room.store_works = false;
    mari.answer(board(mari, "right"));
    room.pass(10, 1);
    uku.answer(board(uku, "right"));
    room.pass(70, 1);

    room.store_works = true;
    room.settle();

    EXPECT_FALSE(mari.pending() || uku.pending());
}

TEST(WriteBeat, TheTeacherNeverWaitsForIt) {
    Classroom room({.limits = on_beats});
    Session& mari = seat(room, "Mari");
    pass_until_just_after_a_beat(room);
    mari.answer(board(mari, "right"));
    room.settle();

    ASSERT_TRUE(room.control(RoomAction::pause));

    EXPECT_EQ(room.stored().room.state, RoomState::paused);
}

TEST(WriteBeat, MovementIsStillStoredWithinItsSecond) {
    Classroom room({.game = "pizza", .settings = {{"swarm", 5}}, .limits = on_beats});
    room.add_bot({"Mari", 1});
    room.pass(1'000, 10);

    for (int span = 0; span < 10; ++span) {
        const std::size_t commits = room.store.commits;
        room.pass(900, 10);
        EXPECT_GT(room.store.commits, commits);
    }
}

/// It makes every batch of ticks as late as the test says, and notes when each was due.
class Stopwatch final : public TickMeter {
public:
    Micros now() const override { return clock == nullptr ? 0 : clock->now() * 1000 + delay; }
    void note_ticks(Micros late, Micros /*took*/) override {
        due.push_back((now() - late) / 1000);
        latest = late;
    }

    const Clock* clock = nullptr;
    Micros delay = 0;
    Micros latest = -1;
    std::vector<Millis> due;
};

class TickBatches : public testing::Test {
protected:
    TickBatches() {
        watch.clock = &room;
        room.pass(17);
        EXPECT_TRUE(room.control(RoomAction::start));
        room.add_bot({"Mari", 1});
        room.pass(500, 1);
    }

    Stopwatch watch;
    Classroom room{{.game = "pizza",
                    .settings = {{"swarm", 5}},
                    .limits = {.beats = server_beats},
                    .started = false,
                    .meter = &watch}};
};

TEST_F(TickBatches, ARoomTicksOnTheBeatWheneverItStartedOrResumed) {
    ASSERT_TRUE(room.control(RoomAction::pause));
    room.pass(123);
    ASSERT_TRUE(room.control(RoomAction::resume));
    room.pass(500, 1);

    EXPECT_GE(watch.due.size(), 18U);
    for (const Millis due : watch.due) {
        EXPECT_EQ(due % 50, 0);
    }
}

TEST_F(TickBatches, TheMeterHearsHowLateTheyBegan) {
    watch.delay = 1'500;

    room.pass(1'000, 1);

    EXPECT_EQ(watch.latest, 1'500);
    EXPECT_EQ(watch.due.back() % 50, 0);
}

TEST_F(TickBatches, ARoomThatKeepsWaitingMovesToAnEarlierBatchButSeldom) {
    watch.delay = 3'000;

    room.pass(1'000, 1);
    EXPECT_EQ(watch.due.back() % 50, 40);
    room.pass(2'000, 1);
    EXPECT_EQ(watch.due.back() % 50, 30);
}

} // namespace
} // namespace chalkade::test
