// Two nodes' stores on one PostgreSQL.
#include "server/cluster/node.hpp"
#include "server/store/kept_replays.hpp"
#include "server/store/room_writes.hpp"
#include "server/store/stored_rooms.hpp"
#include "tests/server/store/store_fixture.hpp"

#include <future>

namespace chalkade::store {
namespace {

/// The first has opened a room, and both have leases that nothing renews.
class TwoNodes : public StoreFixture {
protected:
    TwoNodes() : StoreFixture(true) {
        EXPECT_TRUE(first_lease.take() && second_lease.take());
        EXPECT_EQ(commit(*database), "ok");
    }

    PostgresAccess access(const char* node) const { return {postgres->url(), node}; }

    std::string commit(Database& through) const {
        return code_of(through.room_writer(0).write(
            [&](Connection& sql) { return apply_write(sql, write, through.node()); }));
    }

    Result<std::optional<RoomImage>> load(Database& through, StoredRooms::Terms terms = {}) {
        const auto done = std::make_shared<std::promise<Result<std::optional<RoomImage>>>>();
        StoredRooms(
            through, *banks, [](const auto& task) { task(); }, std::move(terms))
            .load({RoomKey::By::code, "123456"},
                  [done](auto image) { done->set_value(std::move(image)); });
        return done->get_future().get();
    }

    void let_first_fall_silent(Millis time) {
        run("UPDATE nodes SET renewed_at = renewed_at - $1 WHERE id = 'first'", {time});
    }

    void end_first_lease() {
        let_first_fall_silent(2 * hour);
        EXPECT_EQ(*second_lease.end_overdue(hour), std::vector<std::string>{"first"});
        EXPECT_TRUE(eventually_alone());
    }

    bool eventually_alone() const {
        return test::eventually([&] {
            return postgres->ask("SELECT COUNT(*) FROM pg_stat_activity "
                                 "WHERE application_name = 'chalkade first'") == "0";
        });
    }

    static constexpr Millis hour = 3'600'000;
    std::unique_ptr<Database> second = *Database::connect(access("second"), 1);
    Leases first_lease{access("first")};
    Leases second_lease{access("second")};
    std::int64_t ada = teacher_id("Ada");
    BankEntry bank = *banks->add(ada, bank_asking("2 + 2?"), 0);
    RoomWrite write{
        .room = {"room", "123456", ada, "doors", bank.id, bank.revision, RoomState::running},
        .seats = {{0, "p0", "Mari"}}};
};

TEST_F(TwoNodes, ARoomStaysWithItsNodeUntilThatLeaseIsEnded) {
    let_first_fall_silent(hour / 2);

    EXPECT_TRUE(second_lease.end_overdue(hour)->empty());
    ASSERT_TRUE(claim_room(*second, "room"));

    EXPECT_EQ(code_of(load(*second)), "room_elsewhere");
    EXPECT_EQ(commit(*database), "ok");
    EXPECT_GE(holding_of(*second, {RoomKey::By::code, "123456"})->silent_for, hour / 2);
    EXPECT_TRUE(*first_lease.renew(false));
}

TEST_F(TwoNodes, ANodeThatHasLostARoomCannotWriteItEvenWithANewLease) {
    end_first_lease();
    ASSERT_TRUE(claim_room(*second, "room"));
    EXPECT_FALSE(*first_lease.renew(false));
    ASSERT_TRUE(first_lease.take());
    write.attempts = {{.seat = 0, .command = 1}};

    EXPECT_EQ(commit(*database), "ownership_lost");

    EXPECT_EQ(count("attempts"), 0);
    EXPECT_EQ(code_of(load(*database)), "room_elsewhere");
    write.ownership = (*load(*second))->ownership;
    EXPECT_EQ(commit(*second), "ok");
    EXPECT_EQ(count("attempts"), 1);
}

TEST_F(TwoNodes, OneThatFrozeInsideAWriteHoldsNobodyUpAndCannotFinishIt) {
    let_first_fall_silent(2 * hour);
    PostgresConnection frozen(access("first"), test::patience);
    write.attempts = {{.seat = 0, .command = 1}};
    frozen.begin(Intent::write);
    ASSERT_TRUE(apply_write(frozen, write) && frozen.exists("SELECT 1 FROM attempts"));

    ASSERT_EQ(second_lease.end_overdue(hour)->size(), 1U);

    EXPECT_EQ(code_of(load(*second)), "ok");
    EXPECT_TRUE(Accounts(*second).create_api_token("Bo", 0));
    EXPECT_THROW(frozen.run("COMMIT"), SqlFailure);
    EXPECT_EQ(
        *second->read_for<bool>([](auto& sql) { return sql.exists("SELECT 1 FROM attempts"); }),
        false);
}

TEST_F(TwoNodes, ANodeOfAnotherDatabaseIsNeitherTakenForAHolderNorCutOff) {
    PostgresConnection original({postgres->url() + "?dbname=postgres", "restored"}, test::patience);
    run("INSERT INTO nodes (id, renewed_at, leaving) VALUES ('restored', 0, 0)");
    run("UPDATE rooms SET node = 'restored'");

    EXPECT_FALSE(holding_of(*second, {RoomKey::By::code, "123456"})->connected);
    EXPECT_EQ(*second_lease.end_overdue(hour), std::vector<std::string>{"restored"});

    EXPECT_NO_THROW(original.run("SELECT pg_sleep(0.05)"));
}

TEST_F(TwoNodes, OfTwoThatLoadAFreeRoomAtOnceOneGetsIt) {
    for (int round = 0; round < 20; ++round) {
        run("UPDATE rooms SET node = 'gone'");

        auto other = std::async(std::launch::async, [&] { return load(*second).ok(); });
        const bool here = load(*database).ok();

        ASSERT_NE(here, other.get());
    }
}

TEST_F(TwoNodes, TheirOtherWritesTakeTurns) {
    const auto add_teachers = [](Database& through, const std::string& prefix) {
        for (int number = 0; number < 25; ++number) {
            EXPECT_TRUE(Accounts(through).invite(prefix + std::to_string(number), 0));
        }
    };

    const std::jthread other(add_teachers, std::ref(*second), "B");
    add_teachers(*database, "A");

    EXPECT_TRUE(test::eventually([&] { return count("teachers") == 51; }));
}

TEST_F(TwoNodes, EachRoomsReplaysAreOneNodesToKeep) {
    const auto rooms_of = [](Database& one) { return KeptReplays(one).unsettled_rooms()->size(); };
    EXPECT_EQ(rooms_of(*database), 1U);
    EXPECT_EQ(rooms_of(*second), 0U);

    run("UPDATE rooms SET node = 'gone'");
    EXPECT_EQ(rooms_of(*database) + rooms_of(*second), 1U);

    ASSERT_TRUE(claim_room(*second, "room"));
    EXPECT_EQ(rooms_of(*database), 0U);
    EXPECT_EQ(rooms_of(*second), 1U);
}

TEST_F(TwoNodes, ARoomThatPassesToOtherRulesGetsItsSeamAsItIsTaken) {
    write.steps = {{0, "doors", bank.id, bank.revision}};
    write.places = {{}};
    write.checkpoints = {{0, 1, {7}}};
    write.journal = {{0, 0, {1}}, {0, 1, {2}}};
    ASSERT_EQ(commit(*database), "ok");
    ASSERT_TRUE(first_lease.give_up());

    ASSERT_TRUE(load(*second, {.of_other_rules = [](const auto&, ByteView) { return true; }}));

    EXPECT_EQ(count("seams WHERE first_part = 2 AND next_part = 1"), 1);
}

TEST_F(TwoNodes, TheFinderSendsPeopleOnOrHasThemWaitOrTakesTheRoom) {
    cluster::Lease lease(access("second"));
    ASSERT_TRUE(lease.start([] {}));
    const auto find = [&](const char* code) {
        return cluster::RoomFinder(*second, lease).find({RoomKey::By::code, code});
    };
    let_first_fall_silent(-hour);
    EXPECT_EQ(code_of(find("123456")), "room_elsewhere");
    EXPECT_EQ(*find("654321"), "");

    run("INSERT INTO nodes SELECT 'killed', renewed_at, 0 FROM nodes WHERE id = 'first'");
    run("UPDATE rooms SET node = 'killed'");
    EXPECT_EQ(code_of(find("123456")), "room_moving");

    run("UPDATE rooms SET node = 'first'");
    run("UPDATE nodes SET leaving = 1 WHERE id = 'first'");
    EXPECT_EQ(code_of(find("123456")), "room_moving");

    ASSERT_TRUE(first_lease.give_up());
    EXPECT_EQ(*find("123456"), "room");

    lease.begin_leaving();
    EXPECT_EQ(code_of(find("123456")), "room_elsewhere");
}

TEST_F(TwoNodes, ANoticeIsHeardOnceEachOtherNodeHasObeyedOrGone) {
    Notices ours(*database);
    Notices theirs(*second);
    const std::string id = *ours.post({"changed_rooms", {"a", "b"}});
    EXPECT_TRUE(ours.waiting()->empty());
    EXPECT_EQ(theirs.waiting()->at(0).subjects, (std::vector<std::string>{"a", "b"}));
    EXPECT_FALSE(*ours.all_heard(id));

    ASSERT_TRUE(theirs.mark_heard(id));
    EXPECT_TRUE(*ours.all_heard(id));

    const std::string unheard = *ours.post({"changed_class", {"c"}});
    ASSERT_TRUE(second_lease.give_up());
    EXPECT_TRUE(*ours.all_heard(unheard));
}

} // namespace
} // namespace chalkade::store
