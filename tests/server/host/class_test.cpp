// What follows a class's pupils from room to room, and homework.
#include "common/questions/desk.hpp"
#include "server/host/profile.hpp"
#include "tests/server/host/lesson_fixture.hpp"

#include <gtest/gtest.h>

namespace chalkade::test {
namespace {

constexpr Millis hour = 3'600'000;

void open_next_room(Classroom& room) {
    room.room = room.open_room()->room;
    ASSERT_TRUE(room.control(RoomAction::start));
}

History history_of(Classroom& room, const std::string& pupil) {
    return decode_profile(room.store.progress[pupil]["history"].content)->history;
}

TEST(Progress, FollowsARosterPupilIntoTheNextRoom) {
    Classroom room({.roster = small_class()});
    Session& uku = room.join("Uku");
    for (int door = 0; door < 15; ++door) {
        pass_door(room, uku, true);
    }
    const std::int32_t coins = doors::read_scene(uku.rows()).coins;
    ASSERT_GT(coins, 0);

    open_next_room(room);

    EXPECT_EQ(doors::read_scene(room.join("Uku").rows()).coins, coins);
    EXPECT_EQ(doors::read_scene(room.join("Liis").rows()).coins, 0);
}

TEST(Progress, BringsAMissedSkillBackInTheNextRoomWhateverItsShelf) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        Classroom room({.seed = seed, .roster = small_class()});
        const Attempt missed = pass_door(room, room.join("Uku"), false);
        room.pass(1'000);
        Desk desk{Random(seed), history_of(room, "uku")};

        desk.follow(QuestionRequest{.serial = 1, .run = 1, .grade = 1, .any_category = true},
                    IndexedBank(room.plan.bank), 0);

        ASSERT_EQ(desk.asked->question.category + desk.asked->question.skill,
                  missed.category + missed.skill);
    }
}

TEST(Progress, IsNotOverwrittenByAnOlderRoomThatIsOnlyLookedAt) {
    Classroom room({.roster = small_class()});
    const RoomRecord monday = room.room;
    Session& uku = room.join("Uku");
    pass_door(room, uku, true);
    room.drop(uku);
    open_next_room(room);
    pass_door(room, room.join("Uku"), false);
    room.pass(1'000);
    const History latest = history_of(room, "uku");

    room.crash();
    room.room = monday;
    ASSERT_TRUE(room.control(RoomAction::end));

    EXPECT_EQ(history_of(room, "uku").missed, latest.missed);
}

TEST(Reassigning, MovesTheAnswersAndTheMissesToTheRightPupil) {
    Classroom room({.roster = small_class()});
    Session& tapped_uku = room.join("Uku");
    pass_door(room, tapped_uku, false);
    const Session& real_uku = room.join("Uku");

    ASSERT_TRUE(room.direct(direction::Reassign{"uku", "liis"}));
    room.pass(2'000);

    EXPECT_EQ(tapped_uku.name(), "Liis");
    EXPECT_EQ(fate_of(real_uku), "seated");
    EXPECT_EQ(room.stored().seats.at(room.stored().attempts.at(0).seat).pupil_id, "liis");
    EXPECT_EQ(pupil_named(room, "Uku").questions_tried, 0U);
    EXPECT_EQ(history_of(room, "liis").missed.size(), 1U);
    EXPECT_TRUE(history_of(room, "uku").missed.empty());
}

TEST(Reassigning, SwapsTwoWhoTappedEachOthersNames) {
    Classroom room({.roster = small_class()});
    Session& first = room.join("Uku");
    const Session& second = room.join("Liis");
    pass_door(room, first, true);

    ASSERT_TRUE(room.direct(direction::Reassign{"uku", "liis"}));
    room.crash();
    room.pass(2'000);

    EXPECT_EQ(first.name() + second.name(), "LiisUku");
    EXPECT_EQ(pupil_named(room, "Liis").first_tries_right, 1U);
    EXPECT_EQ(room.direct(direction::Reassign{"uku", "nobody"}).error().code, "no_such_pupil");
}

TEST(Supports, NoClockEarnsTheBonusHoweverLongItTakes) {
    Roster roster = small_class();
    roster.pupils[1].supports.no_clock = true;
    Classroom room({.settings = {{"rules", "classic"}}, .roster = roster});
    Session& uku = room.join("Uku");
    Session& liis = room.join("Liis");
    room.pass(40'000, 1'000);

    pass_door(room, uku, true);
    pass_door(room, liis, true);

    EXPECT_EQ(pupil_named(room, "Uku").latest_run.stats.at("bonus"), 5);
    EXPECT_EQ(pupil_named(room, "Liis").latest_run.stats.at("bonus"), 0);
    EXPECT_GE(room.stored().attempts.at(0).ms, 40'000);
}

TEST(ErasedSeat, StaysEmptyAndLeavesItsSquadPlaying) {
    Classroom room({.game = "pizza"});
    const Session& uku = room.join("Uku");
    const Session& liis = room.join("Liis");
    room.pass(1'100);
    room.stored().seats.at(0) = {.number = 0};
    ++room.stored().ownership;

    room.host->drop_rooms({room.room.id});
    room.pass(2'000);

    EXPECT_EQ(fate_of(liis), "seated");
    EXPECT_EQ(fate_of(uku), "removed");
    EXPECT_EQ(room.stored().seats.size(), 2U);
    EXPECT_EQ(room.stored().seats.at(0), SeatRecord{.number = 0});
}

TEST(DroppedRoom, LeavesNeitherItsTeacherNorAStoppingServerWaiting) {
    Classroom room;
    std::string told;
    bool stopped = false;
    room.host->control_room(room.room.id, 1, RoomAction::pause, [&](const auto& reply) {
        told = reply ? "stored" : reply.error().code;
    });
    room.host->shut_down([&] { stopped = true; });

    room.host->drop_all_rooms();
    room.settle();

    EXPECT_EQ(told, "storage_failed");
    EXPECT_TRUE(stopped);
}

class Homework : public testing::Test {
protected:
    Homework() { give_link("uku's link"); }

    void give_link(const std::string& key) {
        room.store.roster.pupils[1].pass_digests = {room.digest(key)};
        room.refresh_class();
    }
    Session& open_link(const std::string& key = "uku's link") {
        return room.join_as({.pass = key});
    }

    Classroom room{
        {.roster = small_class(), .options = {.deadline = 1'800'000'000'000 + 48 * hour}}};
};

TEST_F(Homework, OpensOnlyByAPersonalLink) {
    EXPECT_EQ(fate_of(room.join("Uku")), "link_needed");
    EXPECT_EQ(fate_of(open_link("a guess")), "bad_link");
    EXPECT_EQ(open_link().name(), "Uku");
}

TEST_F(Homework, ResumesOnAnotherDeviceADayLaterWithoutCountingTheNight) {
    Session& evening = open_link();
    pass_door(room, evening, true);
    const std::string question = evening.card()->text;
    room.drop(evening);
    room.pass(24 * hour, 5 * 60'000);
    room.restart_cleanly();

    Session& morning = open_link();
    ASSERT_EQ(morning.card()->text, question);
    answer(room, morning, "right");

    EXPECT_LT(room.stored().attempts.back().ms, 1'000);
    EXPECT_EQ(pupil_named(room, "Uku").first_tries_right, 2U);
}

TEST_F(Homework, ClosesAtItsDeadlineUnlessThatIsMoved) {
    ASSERT_TRUE(room.direct(direction::SetOptions{.deadline = room.wall_time() + 10'000}));
    Session& uku = open_link();
    pass_door(room, uku, true);

    room.pass(10'000);

    EXPECT_EQ(uku.room().state, RoomState::ended);
    EXPECT_EQ(room.stored().outcomes.at(0).outcome.steps_done, 1U);
    EXPECT_EQ(fate_of(open_link()), "room_ended");
}

TEST_F(Homework, IsClosedEvenIfTheServerWasOffAtItsDeadline) {
    room.restart_cleanly();
    room.pass(49 * hour, hour);

    EXPECT_EQ(fate_of(open_link()), "room_ended");
    EXPECT_EQ(room.stored().room.state, RoomState::ended);
}

TEST_F(Homework, RefusesADeadlineThatHasPassedAndATeachersPace) {
    EXPECT_EQ(room.direct(direction::SetOptions{.deadline = room.wall_time()}).error().code,
              "bad_deadline");
    EXPECT_EQ(room.switch_to("quiz", {{"pace", "together"}}).error().code, "bad_setting");
}

TEST_F(Homework, ReplacedLinkShutsOutWhoeverUsedIt) {
    const Session& borrower = open_link();

    give_link("a new link");

    EXPECT_EQ(fate_of(borrower), "bad_link");
    EXPECT_EQ(fate_of(room.join("Uku", borrower.token())), "link_needed");
    EXPECT_EQ(fate_of(open_link("a new link")), "seated");
}

TEST_F(Homework, ALinkDoesNotUndoARemovalUntilTheTeacherAgrees) {
    open_link();
    ASSERT_TRUE(room.direct(direction::Remove{"uku"}));

    const Session& again = open_link();
    EXPECT_EQ(fate_of(again), "waiting");

    ASSERT_TRUE(room.direct(direction::Approve{room.describe()->knocks.at(0).id, true}));
    EXPECT_EQ(fate_of(again), "seated");
}

TEST_F(Homework, PutsNobodyInASquad) {
    ASSERT_TRUE(room.switch_to("pizza"));
    room.store.roster.pupils[2].pass_digests = {room.digest("liis's link")};
    room.refresh_class();
    open_link();
    open_link("liis's link");

    EXPECT_NE(pupil_named(room, "Uku").match, pupil_named(room, "Liis").match);
}

} // namespace
} // namespace chalkade::test
