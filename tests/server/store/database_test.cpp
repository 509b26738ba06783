#include "server/files/files.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/migrations.hpp"
#include "server/store/sqlite_connection.hpp"
#include "tests/server/store/store_fixture.hpp"

#include <future>

namespace chalkade::store {
namespace {

namespace fs = std::filesystem;

Work running(const std::string& statement) {
    return [statement](Connection& sql) {
        sql.run(statement);
        return Result<void>();
    };
}

class DatabaseTest : public StoreFixture {
protected:
    DatabaseTest() {
        EXPECT_TRUE(database->write(running("CREATE TABLE notes (note BIGINT PRIMARY KEY)")));
    }

    /// Holds the writing thread until all the work waits, and gives each one's result.
    std::vector<std::string> write_together(const std::vector<Work>& works) {
        std::promise<void> holding;
        std::promise<void> release;
        database->room_writer(0).submit(running("SELECT 1"), [&](const Result<void>& /*result*/) {
            holding.set_value();
            release.get_future().wait();
        });
        holding.get_future().wait();
        std::vector<std::string> codes;
        for (const Work& work : works) {
            database->room_writer(0).submit(
                work, [&](const Result<void>& result) { codes.push_back(code_of(result)); });
        }
        release.set_value();
        EXPECT_TRUE(database->room_writer(0).write(running("SELECT 1")));
        return codes;
    }
};

class SqliteFile : public DatabaseTest {
protected:
    void expect_refused_untouched(const std::string& code) {
        const std::string before = *read_file(file);

        const auto opened = Database::open(file);

        ASSERT_EQ(code_of(opened), code);
        EXPECT_NE(opened.error().message.find(file.string()), std::string::npos);
        EXPECT_TRUE(*read_file(file) == before);
    }
};

using Codes = std::vector<std::string>;

TEST_F(SqliteFile, WritesAheadAndSyncsInFull) {
    std::string mode;
    int sync = 0;

    ASSERT_TRUE(database->write([&](Connection& sql) {
        sql.fetch("PRAGMA journal_mode", {}, mode);
        sql.fetch("PRAGMA synchronous", {}, sync);
        return Result<void>();
    }));

    EXPECT_EQ(mode, "wal");
    EXPECT_EQ(sync, 2);
}

TEST_F(SqliteFile, ALongLogIsFoldedInAfterItsCommitIsReported) {
    constexpr std::uintmax_t size = 10'000'000;
    std::promise<std::uintmax_t> when_reported;

    database->room_writer(0).submit(running("CREATE TABLE large AS SELECT zeroblob(10000000)"),
                                    [&](const Result<void>& /*result*/) {
                                        when_reported.set_value(std::filesystem::file_size(file));
                                    });
    ASSERT_TRUE(database->write(running("SELECT 1")) && database->write(running("SELECT 1")));

    EXPECT_LT(when_reported.get_future().get(), size);
    EXPECT_GT(std::filesystem::file_size(file), size);
}

TEST_F(DatabaseTest, WaitingWritesShareOneTransaction) {
    std::int64_t committed_meanwhile = -1;
    const auto look_from_outside = [&](Connection& /*sql*/) {
        committed_meanwhile = count("notes");
        return Result<void>();
    };

    write_together({running("INSERT INTO notes VALUES (1)"),
                    running("INSERT INTO notes VALUES (2)"), look_from_outside});

    EXPECT_EQ(committed_meanwhile, 0);
    EXPECT_EQ(count("notes"), 2);
}

TEST_F(DatabaseTest, ARefusedWriteIsUndoneAndSparesTheOthers) {
    const auto refused = [](Connection& sql) -> Result<void> {
        sql.run("INSERT INTO notes VALUES (2)");
        return Error{"refused", ""};
    };

    EXPECT_EQ(write_together({running("INSERT INTO notes VALUES (1)"), refused,
                              running("INSERT INTO notes VALUES (3)")}),
              Codes({"ok", "refused", "ok"}));
    EXPECT_EQ(count("notes"), 2);
}

TEST_F(DatabaseTest, AStatementThatAbortsTheTransactionSparesTheOthers) {
    EXPECT_EQ(write_together({running("INSERT INTO notes VALUES (1)"),
                              running(postgres ? "INSERT INTO notes VALUES (1)"
                                               : "INSERT OR ROLLBACK INTO notes VALUES (1)"),
                              running("INSERT INTO notes VALUES (3)")}),
              Codes({"ok", "storage_failed", "ok"}));
    EXPECT_EQ(count("notes"), 2);
}

TEST_F(SqliteFile, WritesFailWhileFullAndSucceedOnceThereIsRoom) {
    const Work large = running("INSERT INTO notes VALUES (zeroblob(200000))");
    ASSERT_TRUE(database->write(running("PRAGMA max_page_count = 1")));

    const Result<void> full = database->write(large);
    ASSERT_TRUE(database->write(running("PRAGMA max_page_count = 100000")));

    EXPECT_EQ(full.error().message, "The database failed: database or disk is full.");
    EXPECT_TRUE(database->write(large));
    EXPECT_EQ(count("notes"), 1);
}

TEST_F(DatabaseTest, AnOpenReadHoldsUpNoWriteAndKeepsItsView) {
    ASSERT_TRUE(database->read([&](Connection& sql) {
        EXPECT_FALSE(sql.exists("SELECT 1 FROM notes"));
        EXPECT_TRUE(database->write(running("INSERT INTO notes VALUES (1)")));
        EXPECT_FALSE(sql.exists("SELECT 1 FROM notes"));
        return Result<void>();
    }));

    EXPECT_EQ(count("notes"), 1);
}

TEST_F(DatabaseTest, AFailureThatNobodyWaitedForStillUndoesItsWrite) {
    const Result<void> written = database->write([](Connection& sql) {
        for (int note = 0; note < 1'000; ++note) {
            sql.send("INSERT INTO notes VALUES ($1)", {note % 999});
        }
        return Result<void>();
    });

    EXPECT_EQ(code_of(written), "storage_failed");
    EXPECT_EQ(count("notes"), 0);
    EXPECT_TRUE(database->write(running("INSERT INTO notes VALUES (1)")));
}

TEST_F(DatabaseTest, AnyBytesComeBackAsATextAndAnyIntegerAsItself) {
    using namespace std::string_literals;
    using Limits = std::numeric_limits<std::int64_t>;
    const std::vector<std::pair<std::int64_t, std::string>> rows{{Limits::min(), ""},
                                                                 {-129, "\0"s},
                                                                 {-1, "\1"
                                                                      "00"},
                                                                 {0, "õun\1"},
                                                                 {128, "\xC3 õ \xFF"},
                                                                 {255, "\xED\xA0\x80"},
                                                                 {256, "\\x41 '$1'"},
                                                                 {Limits::max(), "🦉"}};
    run("CREATE TABLE texts (number BIGINT, content TEXT, small SMALLINT)");
    for (const auto& [number, text] : rows) {
        run("INSERT INTO texts VALUES ($1, $2, -2)", {number, text});
    }

    ASSERT_TRUE(database->read([&](Connection& sql) {
        for (const auto& row : rows) {
            auto read = std::pair<std::int64_t, std::string>();
            int small = 0;
            sql.fetch("SELECT number, content, small FROM texts WHERE content = $1", {row.second},
                      read.first, read.second, small);
            EXPECT_EQ(read, row);
            EXPECT_EQ(small, -2);
        }
        return Result<void>();
    }));
}

TEST_F(DatabaseTest, NamesSortByTheirBytesWhateverTheLocaleIs) {
    for (const char* name : {"Õie", "Zoe", "Oskar"}) {
        teacher_id(name);
    }
    std::vector<std::string> names;

    ASSERT_TRUE(database->read([&](Connection& sql) {
        sql.each("SELECT name FROM teachers ORDER BY name_key", {},
                 [&](SqlRow& row) { row.read(names.emplace_back()); });
        return Result<void>();
    }));

    EXPECT_EQ(names, Codes({"Oskar", "Zoe", "Õie"}));
}

TEST_F(DatabaseTest, ClosingFinishesWhatWaits) {
    for (int note = 0; note < 20; ++note) {
        database->room_writer(0).submit(
            running("INSERT INTO notes VALUES (" + std::to_string(note) + ")"),
            [](const Result<void>& /*result*/) {});
    }

    reopen();

    EXPECT_EQ(count("notes"), 20);
    EXPECT_EQ(count("chalkade_schema"), newest_schema_version());
}

TEST_F(SqliteFile, ANewerDatabaseIsRefusedUntouched) {
    ASSERT_TRUE(database->write(running("INSERT INTO chalkade_schema VALUES (9999)")));
    database.reset();

    expect_refused_untouched("database_too_new");
}

TEST_F(SqliteFile, ADatabaseWithABrokenPageIsRefusedUntouched) {
    database.reset();
    std::string content = *read_file(file);
    content.replace(content.size() - 4096, 4096, 4096, '\xEE');
    ASSERT_TRUE(replace_file(file, content));

    expect_refused_untouched("database_damaged");
}

TEST_F(SqliteFile, ATruncatedDatabaseIsRefusedUntouched) {
    database.reset();
    fs::resize_file(file, fs::file_size(file) / 2);

    expect_refused_untouched("database_damaged");
}

TEST_F(SqliteFile, AnotherKindOfFileIsRefusedUntouched) {
    database.reset();
    ASSERT_TRUE(replace_file(file, "Dear diary, today the class counted to one hundred."));

    expect_refused_untouched("database_damaged");
}

TEST_F(SqliteFile, AnotherProgramsDatabaseIsRefusedUntouched) {
    file = folder.write("other.db", "");
    SqliteConnection(file).run("CREATE TABLE recipes (name TEXT)");

    expect_refused_untouched("database_damaged");
}

TEST(DataFolder, TheDatabaseIsAPathOrASqliteUrl) {
    const auto file_of = [](const char* text) { return database_file({"data", text}); };

    EXPECT_EQ(*file_of(""), "data/chalkade.db");
    EXPECT_EQ(*file_of("school.db"), "school.db");
    EXPECT_EQ(*file_of("./8:30.db"), "./8:30.db");
    EXPECT_EQ(*file_of("sqlite:school.db"), "school.db");
    EXPECT_EQ(*file_of("sqlite:///srv/school.db"), "/srv/school.db");
    EXPECT_EQ(code_of(file_of("sqlite:")), "bad_database");
    EXPECT_EQ(code_of(file_of("sqlite::memory:")), "bad_database");
    EXPECT_EQ(file_of("mysql://ada:secret@db.example/school").error().message,
              "This release can't use a mysql: database. Give sqlite:PATH, a file's path or a "
              "postgresql:// URL.");
}

TEST(DataFolder, IsMadePrivateUnlessItHoldsOtherThings) {
    const test::ScratchFolder scratch;
    const fs::path fresh = scratch.path() / "a" / "b";
    const fs::perms open = fs::perms::owner_all | fs::perms::others_read | fs::perms::others_exec;
    fs::permissions(scratch.path(), open);

    ASSERT_TRUE(Database::open(*prepare_data({fresh})));
    ASSERT_TRUE(prepare_data({scratch.path()}));

    EXPECT_EQ(fs::status(fresh).permissions(), fs::perms::owner_all);
    EXPECT_EQ(fs::status(fresh / "chalkade.db").permissions(),
              fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(fs::status(scratch.path()).permissions(), open);
}

TEST(DataFolder, OneServerHoldsItAtATime) {
    const test::ScratchFolder scratch;
    const fs::path file = scratch.path() / "chalkade.db";
    auto first = *ServerLock::take(file);

    EXPECT_EQ(code_of(ServerLock::take(file)), "data_folder_in_use");
    first.reset();
    EXPECT_EQ(code_of(ServerLock::take(file)), "ok");
}

} // namespace
} // namespace chalkade::store
