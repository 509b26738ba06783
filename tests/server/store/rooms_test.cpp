#include "common/core/text.hpp"
#include "server/store/erasure.hpp"
#include "server/store/results.hpp"
#include "server/store/stored_rooms.hpp"
#include "tests/server/store/store_fixture.hpp"

#include <future>

namespace chalkade::store {
namespace {

class StoredRoomsTest : public StoreFixture {
protected:
    StoredRooms rooms() {
        return {*database, *banks, [](const std::function<void()>& task) { task(); }};
    }

    std::string commit(const RoomWrite& write) {
        const auto done = std::make_shared<std::promise<std::string>>();
        rooms().commit(std::make_shared<RoomWrite>(write),
                       [done](const Result<void>& result) { done->set_value(code_of(result)); });
        return done->get_future().get();
    }

    std::optional<RoomImage> load(RoomKey::By by, const std::string& value) {
        const auto done = std::make_shared<std::promise<Result<std::optional<RoomImage>>>>();
        rooms().load({by, value}, [done](auto image) { done->set_value(std::move(image)); });
        return *done->get_future().get();
    }

    RoomWrite new_room(const std::string& id, const std::string& code) const {
        return {.room = {id, code, ada, "doors", bank.id, bank.revision, RoomState::lobby, 17, {}}};
    }

    /// One of everything, with awkward values.
    RoomWrite lesson() const {
        RoomWrite write = new_room("room", "123456");
        write.room.state = RoomState::running;
        write.room.save = {0, 255, 0};
        write.seats = {{0, "p0", "Õie'); DROP TABLE seats;--", "d0", {}},
                       {1, "p1", "007", "", {1}}};
        write.checkpoints = {{0, 1, {2}}};
        write.journal = {{0, 0, {3}}, {0, 1, {4}}, {1, 0, {5}}};
        write.attempts = {{1, 7, "doors", 2, 3, ~0ULL - 1, "2 + 2?", "a=2", "Maths", "Adding",
                           std::string("1.50\0!", 6), "4", false, 2, 1500, 1'800'000'000'000,
                           "off_by_one"},
                          {.seat = 1,
                           .command = 8,
                           .game = "bloom",
                           .at = 1'800'000'000'001,
                           .assisted = true,
                           .plot = Plot{-10,
                                        10,
                                        0,
                                        12,
                                        {Plot::Point{1, -5}},
                                        Plot::Line{*Rational::of(1, 3), 3},
                                        {Plot::Point{0, 2}, Plot::Line{-2, 0}}}}};
        write.outcomes = {
            {1, "doors", {2, "grade1", true, true, -5, 9, 10, {{"lives", 3}, {"stars", 2}}}, 99}};
        return write;
    }

    std::vector<Attempt> attempts() {
        std::vector<Attempt> found;
        EXPECT_TRUE(Results(*database).each_attempt(
            ada, "room", [&](const PupilAttempt& entry) { found.push_back(entry.attempt); }));
        return found;
    }

    std::int64_t ada = teacher_id("Ada");
    BankEntry bank = *banks->add(ada, bank_asking("2 + 2?"), 0);
};

constexpr RoomKey::By by_id = RoomKey::By::id;
constexpr RoomKey::By by_code = RoomKey::By::code;

TEST_F(StoredRoomsTest, ARoomComesBackWholeAfterARestart) {
    const RoomWrite write = lesson();
    ASSERT_EQ(commit(write), "ok");

    reopen();
    const RoomImage image = load(by_code, "123456").value();

    EXPECT_EQ(image.room, write.room);
    EXPECT_EQ(*image.bank, bank_asking("2 + 2?"));
    EXPECT_EQ(image.seats, write.seats);
    EXPECT_EQ(image.checkpoints, write.checkpoints);
    EXPECT_EQ(image.journal, std::vector({write.journal[1], write.journal[2]}));
    EXPECT_EQ(attempts(), write.attempts);
    EXPECT_EQ(*Results(*database).outcomes(ada, "room"), write.outcomes);
}

TEST_F(StoredRoomsTest, WritingTwiceIsWritingOnce) {
    ASSERT_EQ(commit(lesson()), "ok");
    ASSERT_EQ(commit(lesson()), "ok");

    const RoomListing room = *Results(*database).room(ada, "room");
    EXPECT_EQ(room.pupils, 2U);
    EXPECT_EQ(room.attempts, 2U);
    EXPECT_EQ(count("journal"), 3);
    EXPECT_EQ(*Results(*database).outcomes(ada, "room"), lesson().outcomes);
}

TEST_F(StoredRoomsTest, ALaterWriteReplacesTheRoomSeatsAndCheckpoints) {
    ASSERT_EQ(commit(lesson()), "ok");
    RoomWrite later = lesson();
    later.room.save = {9};
    later.seats[1].token_digest = "new";
    later.checkpoints = {{0, 2, {8}}};

    ASSERT_EQ(commit(later), "ok");

    const RoomImage image = load(by_id, "room").value();
    EXPECT_EQ(image.room, later.room);
    EXPECT_EQ(image.seats, later.seats);
    EXPECT_EQ(image.checkpoints, later.checkpoints);
    EXPECT_EQ(image.journal, std::vector({later.journal[2]}));
}

TEST_F(StoredRoomsTest, AWriteIsStoredWholeOrNotAtAll) {
    RoomWrite broken = lesson();
    broken.attempts[0].seat = 9;

    EXPECT_EQ(commit(broken), "storage_failed");

    EXPECT_EQ(count("rooms") + count("seats") + count("journal"), 0);
}

TEST_F(StoredRoomsTest, AHostThatMayNotTakeARoomLeavesItToItsHolder) {
    ASSERT_EQ(commit(new_room("room", "123456")), "ok");
    StoredRooms other(*database, *banks, [](const std::function<void()>& task) { task(); },
                      {[](const RoomKey& /*key*/, const std::string& id) { return id != "room"; }});
    const auto done = std::make_shared<std::promise<std::string>>();

    other.load({by_code, "123456"},
               [done](auto image) { done->set_value(image ? "taken" : image.error().code); });

    EXPECT_EQ(done->get_future().get(), "room_elsewhere");
    EXPECT_EQ(commit(new_room("room", "123456")), "ok");
}

TEST_F(StoredRoomsTest, ALoadShutsOutTheEarlierHolder) {
    ASSERT_EQ(commit(new_room("room", "123456")), "ok");
    RoomWrite write = lesson();
    const std::uint64_t first = load(by_id, "room")->ownership;
    const std::uint64_t second = load(by_id, "room")->ownership;

    EXPECT_EQ(commit(write), "ownership_lost");
    write.ownership = first;
    EXPECT_EQ(commit(write), "ownership_lost");
    EXPECT_TRUE(attempts().empty());
    write.ownership = second;
    EXPECT_EQ(commit(write), "ok");
}

TEST_F(StoredRoomsTest, ADeletedRoomIsNotWrittenBackByItsFirstHolder) {
    RoomWrite write = lesson();
    write.room.state = RoomState::ended;
    ASSERT_EQ(commit(write), "ok");
    ASSERT_TRUE(Erasure(*database, [](const RoomIds& /*ids*/) {}).delete_room(ada, "room", 0));

    write.stored_before = true;

    EXPECT_EQ(commit(write), "ownership_lost");
    EXPECT_EQ(count("rooms") + count("seats"), 0);
}

TEST_F(StoredRoomsTest, TheLongestTopicAndSkillAreStored) {
    // Four bytes each, and unlike each other, since PostgreSQL bounds an index's compressed rows.
    std::u32string letters;
    for (char32_t step = 0; step < 400; ++step) {
        letters += static_cast<char32_t>(0x20000 + step * step * 31 % 0xA000);
    }
    RoomWrite write = lesson();
    write.attempts[0].try_number = 1;
    write.attempts[0].category = to_utf8(letters.substr(0, 200));
    write.attempts[0].skill = to_utf8(letters.substr(200));

    ASSERT_EQ(commit(write), "ok");

    EXPECT_EQ(attempts(), write.attempts);
}

TEST_F(StoredRoomsTest, ACodeIsTakenUntilItsRoomEnds) {
    RoomWrite first = new_room("first", "123456");
    ASSERT_EQ(commit(first), "ok");
    EXPECT_EQ(commit(new_room("second", "123456")), "code_taken");

    first.room.state = RoomState::ended;
    ASSERT_EQ(commit(first), "ok");

    EXPECT_FALSE(load(by_code, "123456"));
    EXPECT_EQ(commit(new_room("second", "123456")), "ok");
    EXPECT_EQ(commit(first), "ok");
    EXPECT_EQ(load(by_code, "123456")->room.id, "second");
    EXPECT_EQ(load(by_id, "first")->room.state, RoomState::ended);
}

TEST_F(StoredRoomsTest, RoomsShareOneDecodedBank) {
    ASSERT_EQ(commit(new_room("first", "111111")), "ok");
    ASSERT_EQ(commit(new_room("second", "222222")), "ok");

    const RoomImage first = load(by_id, "first").value();

    EXPECT_EQ(first.bank.get(), load(by_id, "second")->bank.get());
}

TEST_F(StoredRoomsTest, ARemovedBankStaysOnlyForTheRoomsThatUseIt) {
    const BankEntry unused = *banks->add(ada, bank_asking("3 + 1?"), 0);
    ASSERT_EQ(commit(lesson()), "ok");

    ASSERT_TRUE(banks->remove(ada, bank.id));
    ASSERT_TRUE(banks->remove(ada, unused.id));

    EXPECT_TRUE(banks->list(ada)->empty());
    EXPECT_EQ(count("bank_revisions"), 1);
    EXPECT_EQ(*load(by_id, "room")->bank, bank_asking("2 + 2?"));
}

TEST_F(StoredRoomsTest, ARoomKeepsItsPackWhenAReleaseChangesIt) {
    ASSERT_TRUE(banks->add_built_in("pack-en", bank_asking("Old?")));
    bank = *banks->find(ada, "pack-en");
    ASSERT_EQ(commit(lesson()), "ok");

    reopen();
    ASSERT_TRUE(banks->add_built_in("pack-en", bank_asking("New?")));

    EXPECT_EQ(*load(by_id, "room")->bank, bank_asking("Old?"));
    EXPECT_EQ(**banks->content(banks->find(ada, "pack-en")->revision), bank_asking("New?"));
}

TEST_F(StoredRoomsTest, TwoTeachersCopiesOfOneFileAreIndependent) {
    const std::int64_t bo = teacher_id("Bo");
    const BankEntry copy = *banks->add(bo, bank_asking("2 + 2?"), 0);

    EXPECT_EQ(code_of(banks->remove(bo, bank.id)), "no_such_bank");
    ASSERT_TRUE(banks->remove(ada, bank.id));

    EXPECT_EQ(**banks->content(copy.revision), bank_asking("2 + 2?"));
}

} // namespace
} // namespace chalkade::store
