// The newest fixture, which has rows of nearly every kind, goes into PostgreSQL.
#include "server/store/migrations.hpp"
#include "server/store/school_copy.hpp"
#include "server/store/sqlite_connection.hpp"
#include "tests/formats/fixtures.hpp"
#include "tests/support/postgres.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <set>

namespace chalkade::test {
namespace {

using namespace store;

class SchoolCopy : public testing::Test {
protected:
    std::string copy() {
        const Result<CopiedSchool> copied = copy_school(file, {postgres.url(), "copy"});
        return copied ? "ok" : copied.error().message;
    }

    /// Gives every id that is drawn by chance another value, as another school would have.
    void become_another_school() {
        SqliteConnection sql(file);
        std::vector<std::string> updates;
        sql.each("SELECT t.name, c.name FROM sqlite_master t JOIN pragma_table_info(t.name) c "
                 "WHERE t.type = 'table' AND c.type = 'TEXT' AND t.name <> 'pictures' AND c.name "
                 "IN ('id', 'room', 'class', 'pupil', 'digest')",
                 {}, [&](SqlRow& row) {
                     std::string table;
                     std::string column;
                     row.read(table, column);
                     updates.push_back(fmt::format(
                         "UPDATE {0} SET {1} = {1} || '2' WHERE {1} <> ''", table, column));
                 });
        for (const std::string& update : updates) {
            sql.run(update);
        }
    }

    Postgres postgres;
    ScratchFolder folder;
    std::filesystem::path file =
        folder.write("school.db", fixture(fmt::format("database/{}.db", newest_schema_version())));
};

std::multiset<std::string> rows_of(Connection& sql, const std::string& table,
                                   const std::vector<std::string>& types) {
    std::multiset<std::string> rows;
    sql.each("SELECT * FROM " + table, {}, [&](SqlRow& row) {
        std::string cells;
        for (const std::string& type : types) {
            std::optional<std::int64_t> number;
            std::optional<std::string> text;
            type.ends_with("INT") ? row.read(number) : row.read(text);
            cells += (number ? std::to_string(*number) : text.value_or("NULL")) + "|";
        }
        rows.insert(cells);
    });
    return rows;
}

TEST_F(SchoolCopy, HasEveryCellOfEveryTable) {
    SqliteConnection source(file);
    source.run("UPDATE attempts SET answer = $1 WHERE command = 1", {std::string("\0\1\xFF", 3)});
    source.run("UPDATE school SET retention_days = 400");

    ASSERT_EQ(copy(), "ok");

    PostgresConnection target({postgres.url(), "test"}, patience);
    std::size_t compared = 0;
    source.each("SELECT name FROM sqlite_master WHERE type = 'table'", {}, [&](SqlRow& named) {
        std::string table;
        named.read(table);
        std::vector<std::string> types;
        source.each("SELECT type FROM pragma_table_info($1)", {table},
                    [&](SqlRow& row) { row.read(types.emplace_back()); });
        const std::multiset<std::string> rows = rows_of(source, table, types);
        EXPECT_TRUE(rows_of(target, table, types) == rows) << table;
        compared += rows.size();
    });
    EXPECT_GT(compared, 100U);
}

TEST_F(SchoolCopy, ASecondSchoolJoinsOnceNothingClashesAndBringsNoAdministrator) {
    ASSERT_EQ(copy(), "ok");
    const int attempts = std::stoi(postgres.ask("SELECT COUNT(*) FROM attempts"));
    become_another_school();
    const auto refused_until = [&](const char* cause, const char* remedy) {
        EXPECT_NE(copy().find(cause), std::string::npos) << cause;
        EXPECT_EQ(postgres.ask("SELECT COUNT(*) FROM teachers"), "1");
        SqliteConnection(file).run_script(remedy);
    };
    SqliteConnection(file).run("UPDATE school SET retention_days = 400");

    refused_until("a teacher called \"Ada\"", "UPDATE teachers SET name = 'Bo', name_key = 'bo'");
    refused_until("an open room with the code", "UPDATE rooms SET state = 'ended'");
    refused_until("retention periods differ", "UPDATE school SET retention_days = NULL");
    ASSERT_EQ(copy(), "ok");

    EXPECT_EQ(postgres.ask("SELECT name, administrator, COUNT(*) FROM teachers JOIN rooms "
                           "ON teacher = teachers.id JOIN attempts ON room = rooms.id "
                           "GROUP BY 1, 2 ORDER BY 1"),
              fmt::format("Ada|1|{0}\nBo|0|{0}", attempts));
    EXPECT_EQ(postgres.ask("SELECT COUNT(DISTINCT teacher) FROM replay_pieces JOIN kept_replays k "
                           "ON k.id = replay JOIN rooms ON rooms.id = room"),
              "2");
}

TEST_F(SchoolCopy, ThatFailsPartWayLeavesNothing) {
    SqliteConnection(file).run("INSERT INTO replay_pieces VALUES (999, 0, '')");

    EXPECT_NE(copy().find("The copy failed"), std::string::npos);

    EXPECT_EQ(postgres.ask("SELECT COUNT(*) FROM teachers"), "0");
}

TEST_F(SchoolCopy, WaitsForTheSchoolsServerToStop) {
    auto serving = *ServerLock::take(file);
    EXPECT_NE(copy().find("Stop it first"), std::string::npos);

    serving.reset();

    EXPECT_EQ(copy(), "ok");
}

} // namespace
} // namespace chalkade::test
