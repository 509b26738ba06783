#include "common/wire/messages.hpp"
#include "server/host/names.hpp"
#include "tests/server/host/lesson_fixture.hpp"

#include <gtest/gtest.h>

namespace chalkade::test {
namespace {

using Reason = KnockOverview::Reason;

message::FromServer ask_entrance(Classroom& room, const std::string& language = "en") {
    const std::unique_ptr<Channel> channel = room.dialer()();
    channel->send(message::encode(message::Hello{.asks_entrance = true, .language = language}));
    room.settle();
    return message::decode_from_server(channel->receive().value()).value();
}

void approve_first(Classroom& room, bool allowed) {
    ASSERT_TRUE(room.direct(direction::Approve{room.describe()->knocks.at(0).id, allowed}));
}

TEST(Names, ThatAreRudeAreKnownThroughTheirDisguises) {
    for (const char* name : {"Fuck", "xXfuuuckXx", "sh1t", "shit1", "s.h.i.t", "B1tch", "Mr Ass",
                             "@sshole", "TÜRA", "m u n n", "Suur Perse"}) {
        EXPECT_TRUE(is_rude(name)) << name;
    }
}

TEST(Names, ThatAreRealPass) {
    for (const char* name : {"Uku", "Cassandra", "Nazim", "Shital", "Dick", "Essex", "Titus",
                             "Peder", "Annus", "Hancock", "Bot 455", "Mari-Liis", "Артём", "李明",
                             "Maria K.", "Tuuli", "Janus", "Sitar"}) {
        EXPECT_FALSE(is_rude(name)) << name;
    }
}

TEST(Names, ThatAreGeneratedFitAndAreNeverRude) {
    Random random(1);
    for (int draw = 0; draw < 400; ++draw) {
        const std::string name = generate_name(draw % 2 == 0 ? "en" : "et", random);
        ASSERT_TRUE(tidy_name(name) && is_generated_name(name) && !is_rude(name)) << name;
    }
}

TEST(OpenRoom, RefusesARudeNameAndOffersKindOnes) {
    Classroom room;

    EXPECT_EQ(fate_of(room.join("Sh1thead")), "rude_name");
    const auto entrance = std::get<Entrance>(ask_entrance(room, "et"));
    EXPECT_EQ(entrance.names.size(), 6U);
    EXPECT_EQ(fate_of(room.join(entrance.names[0].name)), "seated");
}

TEST(OpenRoom, CanTakeOnlyGeneratedNames) {
    Classroom room({.options = {.naming = Naming::generated}});

    EXPECT_EQ(fate_of(room.join("Uku")), "name_not_offered");
    EXPECT_EQ(fate_of(room.join("Brave Otter")), "seated");
}

TEST(Locking, KeepsNewcomersOutAndLetsSeatsComeBack) {
    Classroom room({.roster = small_class()});
    const std::string token = room.join("Uku").token();
    ASSERT_TRUE(room.direct(direction::SetOptions{.locked = true}));
    room.crash();

    EXPECT_EQ(fate_of(room.join("Liis")), "room_locked");
    EXPECT_EQ(std::get<message::Refusal>(ask_entrance(room)).reason.code, "room_locked");
    EXPECT_EQ(fate_of(room.join("Uku", token)), "seated");
}

TEST(Approval, HoldsANewcomerUntilTheTeacherDecides) {
    Classroom room({.options = {.approval = true}});
    const Session& uku = room.join("Uku");
    const Session& stranger = room.join("Stranger");
    room.pass(30'000);
    EXPECT_EQ(fate_of(uku), "waiting");
    EXPECT_TRUE(room.describe()->pupils.empty());

    approve_first(room, true);
    approve_first(room, false);

    EXPECT_EQ(fate_of(uku), "seated");
    EXPECT_EQ(fate_of(stranger), "not_approved");
    EXPECT_EQ(room.direct(direction::Approve{1, true}).error().code, "no_such_knock");
}

TEST(Approval, OfTwoWithOneNameSeatsOnlyTheFirst) {
    Classroom room({.options = {.approval = true}});
    const Session& first = room.join("Uku");
    const Session& second = room.join("uku");

    ASSERT_TRUE(room.direct(direction::SetOptions{.approval = false}));

    EXPECT_EQ(fate_of(first), "seated");
    EXPECT_EQ(fate_of(second), "name_taken");
}

TEST(NewCode, ShutsOutTheOldOneButNotThoseWhoHaveSeats) {
    Classroom room;
    const Session& uku = room.join("Uku");

    const std::string code = room.direct(direction::NewCode{})->room.code;

    ASSERT_NE(code, room.room.code);
    EXPECT_EQ(uku.room().code, code);
    EXPECT_EQ(fate_of(room.join("Stranger")), "wrong_code");
    room.crash();
    room.pass(2'000);
    EXPECT_EQ(fate_of(uku), "seated");
    EXPECT_EQ(fate_of(room.join("Stranger")), "wrong_code");
    EXPECT_EQ(fate_of(room.join_as({"Liis"}, code)), "seated");
}

TEST(NewCode, IsDrawnAgainWhenAnotherRoomHasIt) {
    Classroom room;
    const Session& uku = room.join("Uku");
    const Random before = room.randomness;
    const std::string other = room.open_room()->room.code;
    room.randomness = before;

    const Result<RoomOverview> changed = room.direct(direction::NewCode{});

    ASSERT_TRUE(changed);
    EXPECT_NE(changed->room.code, other);
    EXPECT_EQ(uku.room().code, changed->room.code);
    EXPECT_EQ(uku.reconnects(), 0U);
}

TEST(Renaming, ReachesThePupilAndKeepsNamesApart) {
    Classroom room;
    const Session& pupil = room.join("xX_Destroyer_Xx");
    room.join("Liis");
    const std::string id = room.describe()->pupils.at(0).id;

    EXPECT_EQ(room.direct(direction::Rename{id, "LIIS"}).error().code, "name_taken");
    EXPECT_EQ(room.direct(direction::Rename{id, " "}).error().code, "bad_name");
    ASSERT_TRUE(room.direct(direction::Rename{id, "Uku"}));

    EXPECT_EQ(pupil.name(), "Uku");
    EXPECT_EQ(room.stored().seats.at(0).name, "Uku");
}

TEST(Removing, ShutsTheDeviceOutAndKeepsItsAnswers) {
    Classroom room;
    Session& pupil = room.join("Stranger");
    answer(room, pupil, "right");

    ASSERT_TRUE(room.direct(direction::Remove{room.describe()->pupils.at(0).id}));

    EXPECT_EQ(fate_of(pupil), "removed");
    EXPECT_EQ(fate_of(room.join("Stranger", pupil.token())), "removed");
    EXPECT_EQ(fate_of(room.join("Stranger")), "name_taken");
    EXPECT_EQ(room.describe()->pupils.at(0).status, PupilStatus::removed);
    EXPECT_EQ(room.stored().attempts.size(), 1U);
}

TEST(Removing, GivesThePlaceAwayInAFullRoom) {
    Classroom room({.limits = {.pupils_per_room = 1}, .roster = small_class()});
    room.join("Uku");
    ASSERT_TRUE(room.direct(direction::Remove{"uku"}));
    ASSERT_EQ(fate_of(room.join("Liis")), "seated");
    const Session& again = room.join("Uku");

    ASSERT_TRUE(room.direct(direction::Approve{room.describe()->knocks.at(0).id, true}));

    EXPECT_EQ(fate_of(again), "room_full");
}

TEST(Roster, IsOfferedWithoutItsPicturesAndShowsWhoIsMissing) {
    Classroom room({.roster = small_class()});
    room.join("uku");

    EXPECT_EQ(
        std::get<Entrance>(ask_entrance(room)),
        (Entrance{Naming::roster, "2.b", "et", {{"Mari", false, true}, {"Uku", true}, {"Liis"}}}));
    EXPECT_EQ(room.describe()->pupils.at(0).id, "uku");
    EXPECT_EQ(room.describe()->absent.pupils.size(), 2U);
    EXPECT_EQ(fate_of(room.join("Stranger")), "not_on_roster");
}

TEST(Roster, AsksForThePicture) {
    Classroom room({.roster = small_class()});

    EXPECT_EQ(fate_of(room.join("Mari")), "picture_needed");
    EXPECT_EQ(fate_of(room.join_as({.name = "Mari", .picture = "frog"})), "wrong_picture");
    EXPECT_EQ(fate_of(room.join_as({.name = "Mari", .picture = "owl"})), "seated");
}

TEST(Roster, LeavesItToTheTeacherAfterThreeWrongPictures) {
    Classroom room({.roster = small_class()});
    for (const char* picture : {"frog", "sun", "fish"}) {
        ASSERT_EQ(fate_of(room.join_as({.name = "Mari", .picture = picture})), "wrong_picture");
    }

    const Session& mari = room.join_as({.name = "Mari", .picture = "owl"});

    EXPECT_EQ(room.describe()->knocks.at(0).reason, Reason::wrong_pictures);
    approve_first(room, true);
    EXPECT_EQ(fate_of(mari), "seated");
}

TEST(Roster, MovesASeatToAnotherDeviceOnlyWithApproval) {
    Classroom room({.roster = small_class()});
    Session& flat_tablet = room.join("Uku");
    pass_door(room, flat_tablet, true);
    const std::string old_token = flat_tablet.token();
    const std::string question = flat_tablet.card()->text;
    room.drop(flat_tablet);

    const Session& spare_tablet = room.join("Uku");
    EXPECT_EQ(room.describe()->knocks.at(0).reason, Reason::other_device);
    approve_first(room, true);

    EXPECT_EQ(spare_tablet.card()->text, question);
    EXPECT_EQ(fate_of(room.join("Uku", old_token)), "seat_moved");
}

TEST(Roster, ChangesReachARunningRoom) {
    Classroom room({.roster = small_class()});
    const Session& uku = room.join("Uku");
    room.store.roster.pupils[1] = {"uku", "Uku T.", "", {.read_aloud = true, .large_text = true}};
    room.store.roster.pupils.push_back({"new", "Newcomer"});

    room.refresh_class();

    EXPECT_EQ(uku.name(), "Uku T.");
    EXPECT_EQ(uku.room().supports, (Supports{true, false, true}));
    EXPECT_EQ(uku.room().language, "et");
    EXPECT_EQ(fate_of(room.join("Newcomer")), "seated");
}

} // namespace
} // namespace chalkade::test
