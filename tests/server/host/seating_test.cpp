#include "common/games/doors/commands.hpp"
#include "common/wire/messages.hpp"
#include "tests/rig/classroom.hpp"

#include <gtest/gtest.h>

namespace chalkade::test {
namespace {

using Status = Session::Status;

/// The refusal that the host closes a raw connection with, or an empty one.
Error refusal_of(Classroom& room, const std::vector<Bytes>& messages,
                 const std::string& code = "") {
    const std::unique_ptr<Channel> channel = room.dialer(code)();
    for (const Bytes& message : messages) {
        channel->send(message);
    }
    room.settle();
    while (const std::optional<Bytes> bytes = channel->receive()) {
        const message::FromServer reply = message::decode_from_server(*bytes).value();
        if (const auto* refusal = std::get_if<message::Refusal>(&reply)) {
            EXPECT_EQ(channel->state(), Channel::State::closed);
            return refusal->reason;
        }
    }
    return {};
}

Bytes hello(const std::string& name) {
    return message::encode(message::Hello{.name = name});
}

TEST(Joining, PupilsWaitInTheLobbyUntilTheTeacherStarts) {
    Classroom room({.started = false});
    const Session& uku = room.join("Uku");
    room.join("Maria");
    room.pass(300);
    EXPECT_EQ(uku.room().pupil_names, (std::vector<std::string>{"Uku", "Maria"}));
    EXPECT_FALSE(uku.card());

    ASSERT_TRUE(room.control(RoomAction::start));

    EXPECT_EQ(uku.room().state, RoomState::running);
    EXPECT_EQ(doors::read_scene(uku.rows()).phase, doors::Phase::question);
    EXPECT_TRUE(uku.card());
}

TEST(Joining, LateOrDuringAPauseGivesAQuestionAtOnce) {
    Classroom room;
    room.pass(5'000);
    EXPECT_TRUE(room.join("Late").card());

    ASSERT_TRUE(room.control(RoomAction::pause));
    EXPECT_EQ(room.join("Later").room().state, RoomState::paused);
}

TEST(Joining, WrongCodeIsSaidPlainly) {
    Classroom room;

    for (const char* code : {"000000", "12", "'; --"}) {
        EXPECT_EQ(refusal_of(room, {hello("Uku")}, code),
                  (Error{"wrong_code", "No room has that code. Check it and try again."}));
    }
}

TEST(Joining, GuessingCodesIsSlowedWithoutLockingOutTheClass) {
    Classroom room;
    for (int guess = 0; guess < 30; ++guess) {
        ASSERT_EQ(refusal_of(room, {hello("Uku")}, "000000").code, "wrong_code");
    }
    Session guesser(room.dialer("000000"), {"Uku"});
    guesser.update(0);

    EXPECT_EQ(room.join("Maria").status(), Status::seated);
    guesser.update(0);
    EXPECT_EQ(guesser.status(), Status::joining);
    room.pass(2'000);
    guesser.update(0);
    EXPECT_EQ(guesser.failure().code, "wrong_code");
}

TEST(Joining, RoomHoldsFiveHundredAndSaysSo) {
    Classroom room;
    for (int pupil = 0; pupil < 500; ++pupil) {
        ASSERT_EQ(refusal_of(room, {hello(std::to_string(pupil))}).code, "");
    }

    EXPECT_EQ(room.join("One more").failure(),
              (Error{"room_full", "This room is full: it holds 500 pupils."}));
}

TEST(Joining, ANameIsTakenInAnyCaseEvenWhileItsPupilIsAway) {
    Classroom room;
    const Session& first = room.join("Jüri");

    EXPECT_EQ(room.join(" JÜRI ").failure().code, "name_taken");
    room.drop(first);
    EXPECT_EQ(room.join("Jüri", "a token of another room").failure().code, "name_taken");
}

TEST(Joining, ANameHasOneToTwentyFourCharactersOfAnyScript) {
    Classroom room;
    std::string longest;
    for (int letter = 0; letter < 24; ++letter) {
        longest += "Ж";
    }

    EXPECT_EQ(room.join(longest).name(), longest);
    EXPECT_EQ(room.join(" 李  <b>\n").name(), "李 <b>");
    for (const std::string& bad :
         {longest + "a", std::string(), std::string("\u200B"), std::string("a\x07"),
          std::string("\xFF"), std::string(99'999, 'a')}) {
        EXPECT_EQ(room.join(bad).failure().code, "bad_name");
    }
}

TEST(Joining, ALostWelcomeDoesNotCostThePupilTheirName) {
    Classroom room;
    room.store_replies = false;
    const Session& uku = room.join("Uku");
    room.network.cut();
    room.store_replies = true;

    room.pass(1'000);

    EXPECT_EQ(uku.status(), Status::seated);
    EXPECT_EQ(room.describe()->pupils.size(), 1U);
}

TEST(Joining, TheTokenTakesTheSeatOverAndIsStoredOnlyAsADigest) {
    Classroom room;
    const Session& first = room.join("Uku");

    const Session& second = room.join("Uku", first.token());

    EXPECT_EQ(first.failure().code, "seat_taken_over");
    EXPECT_EQ(second.card(), first.card());
    EXPECT_TRUE(room.describe()->pupils.at(0).connected);
    EXPECT_EQ(room.stored().seats.at(0).token_digest, room.digest(first.token()));
}

TEST(Connections, ThatBreakTheProtocolAreToldWhy) {
    Classroom room;
    const Bytes ping = message::encode(message::Ping{});
    std::vector<Bytes> flood(121, ping);
    flood.front() = hello("Flood");

    EXPECT_EQ(refusal_of(room, {Bytes(20, 0xFF)}).code, "bad_message");
    EXPECT_EQ(refusal_of(room, {ping}).code, "bad_message");
    EXPECT_EQ(refusal_of(room, {hello("A"), hello("B")}).code, "bad_message");
    EXPECT_EQ(refusal_of(room, {message::encode(message::Hello{0, "Old"})}).code, "update_needed");
    EXPECT_EQ(refusal_of(room, {Bytes(16 * 1024 + 1)}).message,
              "A message can have at most 16 KB.");
    EXPECT_EQ(refusal_of(room, flood).message, "A client can send at most 120 messages a second.");
    flood.pop_back();
    EXPECT_EQ(refusal_of(room, flood).code, "");
}

TEST(Connections, OfALaterReleaseAreServed) {
    Classroom room;
    const Bytes unknown = message::encode(message::FromClient(message::Unknown{}));

    EXPECT_EQ(refusal_of(room, {message::encode(message::Hello{2, "New"}), unknown}).code, "");
}

TEST(Connections, ThatFallSilentAreDroppedWhileQuietOnesStay) {
    Classroom room({.started = false});
    const Session& quiet = room.join("Quiet");
    const std::unique_ptr<Channel> silent = room.dialer()();
    silent->send(hello("Silent"));

    room.pass(30'000);

    EXPECT_EQ(silent->state(), Channel::State::closed);
    EXPECT_FALSE(room.describe()->pupils.at(1).connected);
    EXPECT_EQ(quiet.reconnects(), 0U);
}

TEST(Teacher, SeesOnlyTheirOwnRoom) {
    Classroom room;

    EXPECT_EQ(room.describe(2).error().code, "no_such_room");
}

TEST(Teacher, ActionsFollowTheRoomsState) {
    Classroom room({.started = false});
    const Session& uku = room.join("Uku");

    EXPECT_EQ(room.control(RoomAction::pause).error().code, "wrong_state");
    EXPECT_TRUE(room.control(RoomAction::start));
    EXPECT_TRUE(room.control(RoomAction::start));
    EXPECT_TRUE(room.control(RoomAction::end));
    EXPECT_EQ(room.control(RoomAction::resume).error().code, "wrong_state");
    EXPECT_EQ(uku.room().state, RoomState::ended);
    EXPECT_EQ(room.join("Late").failure().code, "room_ended");
}

TEST(Teacher, BadGameOrSettingIsNamed) {
    Classroom room;

    room.plan.settings = {{"rules", "harsh"}};
    EXPECT_EQ(room.open_room().error().message,
              "The setting \"rules\" must be one of: gentle, classic.");
    room.plan.settings = {{"pass_mark", 101}};
    EXPECT_EQ(room.open_room().error().code, "bad_setting");
    room.plan.settings = {{"speed", 1}};
    EXPECT_EQ(room.open_room().error().code, "bad_setting");
    room.plan.game = "chess";
    EXPECT_EQ(room.open_room().error().code, "unknown_game");
    EXPECT_EQ(room.store.rooms.size(), 1U);
}

TEST(Teacher, ACodeInUseIsNeverGivenAgain) {
    Classroom room;
    room.stored().room.code = std::to_string(100'000 + Random(room.randomness).next() % 900'000);

    const Result<RoomOverview> second = room.open_room();

    EXPECT_EQ(second->room.code.size(), 6U);
    EXPECT_NE(second->room.code, room.stored().room.code);
}

} // namespace
} // namespace chalkade::test
