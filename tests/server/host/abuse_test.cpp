// What one inventive pupil can cost the store, the room and the others.
#include "common/core/limits.hpp"
#include "common/quiz/rules.hpp"
#include "server/host/names.hpp"
#include "tests/server/host/bare_client.hpp"
#include "tests/server/host/lesson_fixture.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <list>
#include <set>

namespace chalkade::test {
namespace {

using message::Command;
using message::Hello;

constexpr const char* no_such_code = "000000";

void guess_wrongly(Classroom& room, int guesses) {
    for (int guess = 0; guess < guesses; ++guess) {
        const BareClient guesser(room, Hello{.name = "Uku"}, no_such_code);
    }
}

std::size_t journal_bytes(Classroom& room) {
    std::size_t bytes = 0;
    for (const auto& part : room.stored().journal) {
        bytes += part.second.entries.size();
    }
    return bytes;
}

TEST(Guessing, InBulkMakesARightCodeWaitLikeAWrongOneAndThenLetsItIn) {
    Classroom room;
    guess_wrongly(room, 301);

    const BareClient right(room, Hello{.name = "Maria"});
    const BareClient wrong(room, Hello{.name = "Uku"}, no_such_code);
    const BareClient elsewhere(room, Hello{.name = "Liis"}, "", "another address");
    room.pass(2'950);

    EXPECT_EQ(right.fate(), "unanswered");
    EXPECT_EQ(wrong.fate(), "unanswered");
    EXPECT_EQ(elsewhere.fate(), "seated");
    room.pass(50);
    EXPECT_EQ(right.fate(), "seated");
    room.pass(2'000);
    EXPECT_EQ(wrong.fate(), "wrong_code");
}

TEST(Guessing, NeverHoldsUpASeatsReturnAndIsForgottenInAMinute) {
    Classroom room;
    const std::string token = room.join("Maria").token();
    guess_wrongly(room, 301);

    EXPECT_EQ(fate_of(room.join("Maria", token)), "seated");
    EXPECT_EQ(BareClient(room, Hello{.name = "Uku", .token = "made up"}).fate(), "unanswered");
    room.pass(60'000, 500);
    EXPECT_EQ(fate_of(room.join("Liis")), "seated");
    EXPECT_EQ(BareClient(room, Hello{.name = "Uku"}, no_such_code).fate(), "wrong_code");
}

TEST(Guessing, WithoutWaitingForTheAnswerCostsTheStoreNothing) {
    Classroom room;
    guess_wrongly(room, 301);
    room.pass(1'000);
    room.store_works = false;

    guess_wrongly(room, 3'000);
    room.pass(5'000);

    EXPECT_FALSE(room.store.work());
}

TEST(Guessing, OverMoreConnectionsThanMayWaitStillShutsNobodyOut) {
    Classroom room;
    guess_wrongly(room, 301);
    std::list<BareClient> guessers;

    for (int guess = 0; guess < 2'500; ++guess) {
        guessers.emplace_back(room, Hello{.name = "Uku"}, no_such_code);
    }
    const Session& maria = room.join("Maria");
    room.pass(3'000);

    EXPECT_EQ(fate_of(maria), "seated");
}

TEST(Guessing, CannotPileUpBehindAStoreThatDoesNotAnswer) {
    Classroom room;
    room.store_works = false;

    guess_wrongly(room, limits::strangers_connections);

    EXPECT_EQ(BareClient(room, Hello{.name = "Uku"}, no_such_code).fate(), "server_busy, retry");
    room.store_works = true;
    room.pass(61'000, 500);
    EXPECT_EQ(fate_of(room.join("Maria")), "seated");
}

TEST(Guessing, APassOrATokenOpensOnlyItsOwnRoomAndSeat) {
    Classroom room({.roster = small_class()});
    const Session& uku = room.join("Uku");
    const std::string other_code = room.open_room()->room.code;

    EXPECT_EQ(room.join("Liis", uku.token()).name(), "Uku");
    EXPECT_EQ(fate_of(room.join_as({.name = "Mari", .token = uku.token()}, other_code)),
              "picture_needed");
    EXPECT_EQ(fate_of(room.join("Uku", room.stored().seats.at(0).token_digest)), "seat_moved");
    EXPECT_EQ(fate_of(room.join_as({.pass = uku.token()})), "bad_link");
}

TEST(Silence, EndsAConnectionThatNeverSaysHello) {
    Classroom room;
    const BareClient mute(room);

    room.pass(20'000);
    EXPECT_EQ(mute.fate(), "unanswered");
    room.pass(2'000);

    EXPECT_EQ(mute.fate(), "closed");
    EXPECT_EQ(room.host->counts().peers, 0U);
}

TEST(Rejoining, ByTokenIsBoundedAndLeavesTheSeatToItsPupil) {
    Classroom room;
    const std::string token = BareClient(room, Hello{.name = "Uku"}).token();
    int returns = 0;

    for (int dial = 0; dial < 1'000; ++dial) {
        const std::string fate = BareClient(room, Hello{.token = token}).fate();
        ASSERT_TRUE(fate == "seated" || fate == "too_many_joins, retry") << fate;
        returns += fate == "seated" ? 1 : 0;
        room.pass(10);
    }

    EXPECT_EQ(returns, 20 + 2 * 10 - 1);
    EXPECT_EQ(fate_of(room.join("Uku", token)), "seated");
}

TEST(Rejoining, ByNameForcesOnlySoManySyncs) {
    Classroom room;
    const std::size_t commits = room.store.commits;

    for (int dial = 0; dial < 1'000; ++dial) {
        const BareClient never_claims(room, Hello{.name = "Uku"});
    }

    EXPECT_EQ(room.store.commits - commits, 1U + 20U);
    EXPECT_EQ(room.stored().seats.size(), 1U);
}

TEST(Rejoining, InAStormDoesNotKeepOutTheDeviceThatTheTeacherLetsIn) {
    Classroom room({.roster = small_class()});
    const std::string token = BareClient(room, Hello{.name = "Uku"}).token();
    for (int dial = 0; dial < 50; ++dial) {
        const BareClient impostor(room, Hello{.token = token});
    }

    const Session& uku = room.join("Uku");
    ASSERT_TRUE(room.direct(direction::Approve{room.describe()->knocks.at(0).id, true}));

    EXPECT_EQ(fate_of(uku), "seated");
    EXPECT_EQ(BareClient(room, Hello{.name = "Uku", .token = token}).fate(), "seat_moved");
}

TEST(Knocking, UnderOneNameTakesTwoPlacesOfTheTeachersList) {
    Classroom room({.options = {.approval = true}});
    const BareClient uku(room, Hello{.name = "Uku"}, "", "uku's address");
    std::list<BareClient> impostors;

    for (int knock = 0; knock < 50; ++knock) {
        impostors.emplace_back(room, Hello{.name = "Uku"});
    }

    EXPECT_EQ(room.describe()->knocks.size(), 3U);
    EXPECT_EQ(uku.fate(), "waiting");
    EXPECT_EQ(impostors.front().fate(), "name_taken");
}

TEST(Knocking, UntilTheListIsFullKeepsNobodyOffIt) {
    Classroom room({.limits = {.pupils_per_room = 10}, .options = {.approval = true}});
    const BareClient early(room, Hello{.name = "Early"}, "", "another address");
    std::list<BareClient> squatters;
    for (int knock = 0; knock < 30; ++knock) {
        squatters.emplace_back(room, Hello{.name = std::to_string(knock)});
    }

    EXPECT_EQ(fate_of(room.join("Late")), "waiting");
    EXPECT_EQ(early.fate(), "waiting");
    EXPECT_EQ(squatters.front().fate(), "room_full");
    EXPECT_EQ(room.describe()->knocks.size(), 10U);
}

TEST(TheEntrance, AnswersWhenEveryGeneratedNameHasBeenUsed) {
    Classroom room({.limits = {.pupils_per_room = 2'000}, .started = false});
    Random random(1);
    for (std::set<std::string> used; used.size() < std::size_t{32} * 32;) {
        if (const std::string name = generate_name("en", random); used.insert(name).second) {
            ASSERT_EQ(BareClient(room, Hello{.name = name}).fate(), "seated");
        }
    }

    const BareClient asker(room, Hello{.asks_entrance = true, .language = "en"});

    EXPECT_TRUE(asker.latest<Entrance>().value().names.empty());
}

TEST(Payloads, AnInputLargerThanAnyControlsIsRefused) {
    Classroom room;
    BareClient pupil(room, Hello{.name = "Uku"});

    pupil.send(message::Input{1, "doors", Bytes(128)});
    EXPECT_EQ(pupil.fate(), "seated");
    pupil.send(message::Input{2, "doors", Bytes(129)});
    EXPECT_EQ(pupil.fate(), "message_too_large");
}

TEST(Payloads, PaddedCommandsGrowTheJournalNoFasterForDiallingAgain) {
    Classroom room;
    const std::string token = BareClient(room, Hello{.name = "Uku"}).token();
    std::uint32_t id = 0;

    for (int dial = 0; dial < 20; ++dial) {
        BareClient pupil(room, Hello{.token = token});
        for (int sent = 0; sent < 20 && pupil.fate() == "seated"; ++sent) {
            Bytes padded = ++id % 2 == 1 ? doors::encode_command(doors::LeaveRun{})
                                         : doors::encode_command(doors::StartRun{});
            padded.resize(15 * limits::kilobyte);
            pupil.send(Command{id, "doors", padded});
        }
        EXPECT_EQ(pupil.fate(), "too_many_messages, retry");
        room.pass(500);
    }

    EXPECT_GT(journal_bytes(room), 15 * limits::kilobyte);
    EXPECT_LT(journal_bytes(room), (64 + 8 * 10) * limits::kilobyte);
}

TEST(Payloads, NothingThatIsRefusedReachesTheStoredSeat) {
    Classroom room;
    BareClient pupil(room, Hello{.name = "Uku"});
    const std::string text(15 * limits::kilobyte, 'x');
    const std::size_t before = room.stored().seats.at(0).save.size();

    for (std::uint32_t id = 1; id < 90; id += 3) {
        pupil.send(Command{id, text, {}});
        pupil.send(message::Answer{id + 1, 1, 0, {.typed = text}});
        pupil.send(message::Answer{id + 2, 1, 0, {.boards = Bytes(text.size())}});
    }
    room.pass(1'000);

    EXPECT_EQ(pupil.fate(), "seated");
    EXPECT_TRUE(room.stored().attempts.empty());
    EXPECT_LT(room.stored().seats.at(0).save.size(), before + 4 * limits::kilobyte);
}

TEST(Payloads, InputsAreStoredDuringAPauseAndDroppedAfterTheEnd) {
    Classroom room;
    BareClient pupil(room, Hello{.name = "Uku"});
    const auto stored_for_input = [&](RoomAction action, std::uint32_t sequence) {
        EXPECT_TRUE(room.control(action));
        const std::size_t before = journal_bytes(room);
        pupil.send(message::Input{sequence, "doors", Bytes(100)});
        room.pass(1'000);
        return journal_bytes(room) - before;
    };

    EXPECT_GT(stored_for_input(RoomAction::pause, 1), 100U);
    EXPECT_EQ(stored_for_input(RoomAction::end, 2), 0U);
}

TEST(CommandIds, CannotBeUsedUpToSpoilASeatForItsRightfulPupil) {
    Classroom room({.roster = small_class()});
    BareClient impostor(room, Hello{.name = "Uku"});
    impostor.send(Command{(1U << 30U) - 1, "doors", {}});
    impostor.send(Command{0xFFFF'FFFF, "doors", {}});
    EXPECT_EQ(impostor.fate(), "bad_message");

    Session& uku = room.join("Uku");
    ASSERT_TRUE(room.direct(direction::Approve{room.describe()->knocks.at(0).id, true}));
    answer(room, uku, "right");

    EXPECT_EQ(room.stored().attempts.size(), 1U);
}

TEST(Commands, AreNeverTheTeachersCues) {
    Classroom room({.game = "quiz", .settings = {{"pace", "together"}}});
    Session& pupil = room.join("Uku");
    ASSERT_TRUE(room.direct(direction::Cue{}));
    const Rows before = pupil.rows();

    for (const std::string_view cue : {quiz::reveal_cue, quiz::next_cue}) {
        pupil.command({cue.begin(), cue.end()});
    }
    pupil.command(quiz::encode_leave_question(1));
    room.pass(100);

    const std::vector<Receipt> receipts = pupil.take_receipts();
    EXPECT_EQ(
        std::ranges::count_if(receipts, [](const Receipt& one) { return one.refusal.has_value(); }),
        3);
    EXPECT_EQ(pupil.rows(), before);
}

TEST(Commands, AndAnswersReachOnlyTheSendersOwnSeat) {
    Classroom room;
    Session& maria = room.join("Maria");
    Session& uku = room.join("Uku");
    answer(room, maria, "right");
    const Rows before = maria.rows();

    uku.command(doors::encode_command(doors::WalkOn{doors::read_scene(maria.rows()).door}));
    answer(room, uku, "wrong");
    uku.command(doors::encode_command(doors::LeaveRun{}));
    room.pass(100);

    EXPECT_EQ(maria.rows(), before);
    EXPECT_EQ(room.stored().attempts.at(1).seat, 1U);
}

} // namespace
} // namespace chalkade::test
