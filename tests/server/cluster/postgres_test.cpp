// What only PostgreSQL can do to a store.
#include "server/store/migrations.hpp"
#include "tests/server/store/store_fixture.hpp"

#include <future>
#include <latch>

namespace chalkade::store {
namespace {

class APostgresStore : public StoreFixture {
protected:
    APostgresStore() : StoreFixture(true) {}
};

TEST_F(APostgresStore, FailsWhileTheDatabaseIsAwayAndWorksAtOnceWhenItIsBack) {
    teacher_id("Ada");
    postgres->crash();
    postgres->start();
    EXPECT_EQ(teacher_id("Bo"), 2);

    postgres->crash();
    EXPECT_EQ(accounts().list().error().message, "The database can't be reached.");
    EXPECT_EQ(accounts().invite("Eve", 0).error().message, "The database can't be reached.");

    postgres->start();
    EXPECT_EQ(teacher_id("Cy"), 3);
}

TEST_F(APostgresStore, SyncsItsCommitsEvenIfTheDatabaseWouldNot) {
    for (const auto& [set, used] : {std::pair{"off", "on"}, {"remote_apply", "remote_apply"}}) {
        postgres->ask(std::string("ALTER DATABASE chalkade SET synchronous_commit = ") + set);
        reopen();
        std::string setting;

        ASSERT_TRUE(database->room_writer(0).write([&](Connection& sql) {
            sql.fetch("SHOW synchronous_commit", {}, setting);
            return Result<void>();
        }));

        EXPECT_EQ(setting, used);
    }
}

TEST_F(APostgresStore, RefusesANewerReleasesDatabase) {
    run("INSERT INTO chalkade_schema VALUES (9999)");

    EXPECT_EQ(code_of(Database::connect({postgres->url(), "old"}, 1)), "database_too_new");
    EXPECT_EQ(count("chalkade_schema"), newest_schema_version() + 1);
}

TEST_F(APostgresStore, RunsTheLoserOfADeadlockAgain) {
    teacher_id("Ada");
    teacher_id("Bo");
    std::latch both_hold_one(2);
    const auto crosswise = [&](int first) {
        bool met = false;
        return database->room_writer(first).write([&](Connection& sql) {
            const char* touch = "UPDATE teachers SET created_at = created_at + 1 WHERE id = $1";
            sql.run(touch, {first});
            if (!std::exchange(met, true)) {
                both_hold_one.arrive_and_wait();
            }
            sql.run(touch, {3 - first});
            return Result<void>();
        });
    };

    auto other = std::async(std::launch::async, crosswise, 1);

    EXPECT_TRUE(crosswise(2));
    EXPECT_TRUE(other.get());
    EXPECT_EQ(count("teachers WHERE created_at = 2"), 2);
}

TEST_F(APostgresStore, GivesUpAConnectionThatStopsAnswering) {
    PostgresConnection sql({postgres->url(), "impatient"}, std::chrono::seconds(3));

    EXPECT_THROW(sql.run("SELECT pg_sleep(80)"), SqlFailure);

    EXPECT_FALSE(sql.alive());
}

} // namespace
} // namespace chalkade::store
