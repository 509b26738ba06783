#include "server/store/data_folder.hpp"
#include "server/store/sqlite_connection.hpp"
#include "tests/e2e/backup/data_folders.hpp"
#include "tests/e2e/harness/server_under_test.hpp"

namespace chalkade::test {
namespace {

namespace fs = std::filesystem;

/// The backup holds Ada. Since then Bo has come, who is only in the log.
class Restore : public DataFolders {
protected:
    Restore() {
        EXPECT_EQ(command({"backup", backup}, data).status, 0);
        add_teacher_to_log(database, "Bo");
    }

    Finished restore(const Path& file) const { return command({"restore", file}, data); }

    Path kept = data / "chalkade.db.replaced-1";
    Path kept_log = data / "chalkade.db.replaced-1-wal";
};

TEST_F(Restore, KeepsWhatItReplacesAndSoCanBeUndone) {
    const std::string original = *read_file(backup);

    const Finished restored = restore(backup);

    EXPECT_NE(restored.out.find("kept as " + fs::canonical(kept).string()), std::string::npos);
    EXPECT_EQ(teachers_in(database), Words({"Ada"}));
    EXPECT_EQ(fs::status(database).permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_TRUE(*read_file(backup) == original);

    ASSERT_EQ(restore(kept).status, 0);

    EXPECT_EQ(teachers_in(database), Words({"Ada", "Bo"}));
    EXPECT_EQ(teachers_in(data / "chalkade.db.replaced-2"), Words({"Ada"}));
}

TEST_F(Restore, MakesAPrivateFolderOnANewMachine) {
    const Path fresh = scratch.path() / "new" / "data";

    const Finished restored = command({"restore", backup}, fresh);

    EXPECT_EQ(restored.out.find("kept"), std::string::npos);
    EXPECT_EQ(fs::status(fresh).permissions(), fs::perms::owner_all);
    add_teacher(fresh, "Cy");
    EXPECT_EQ(teachers_in(fresh / "chalkade.db"), Words({"Ada", "Cy"}));
}

TEST_F(Restore, KeepsADamagedDatabaseAndItsLogByteForByte) {
    ASSERT_TRUE(replace_file(database, "What a failing disk left."));
    const std::string logged = *read_file(log);

    ASSERT_EQ(restore(backup).status, 0);

    EXPECT_EQ(*read_file(kept), "What a failing disk left.");
    EXPECT_TRUE(*read_file(kept_log) == logged);
    EXPECT_EQ(teachers_in(database), Words({"Ada"}));
}

TEST_F(Restore, RefusesABackupThatIsDamagedNewerOrNotOursAndChangesNothing) {
    const std::string sound = *read_file(backup);
    std::string flipped = sound;
    flipped[sound.find("Adaada")] = 'E';
    const Path newer = scratch.write("newer", sound);
    store::SqliteConnection(newer).run("INSERT INTO chalkade_schema VALUES (9999)");
    const Path foreign = scratch.write("foreign", "");
    store::SqliteConnection(foreign).run("CREATE TABLE recipes (name TEXT)");
    const auto before = files_in(data);

    expect_refusal(restore(scratch.write("cut", sound.substr(0, sound.size() / 2))), "is damaged");
    expect_refusal(restore(scratch.write("flipped", flipped)), "has changed since it was made");
    expect_refusal(restore(scratch.write("empty", "")), "it is empty");
    expect_refusal(restore(scratch.write("essay", "My summer")), "some other kind of file");
    expect_refusal(restore(newer), "comes from a newer Chalkade");
    expect_refusal(restore(foreign), "another program's tables");
    expect_refusal(restore(scratch.path()), "it is a folder");
    expect_refusal(restore(scratch.path() / "missing"), "No such file");
    expect_refusal(restore(database), "is part of the database itself");
    expect_refusal(run({"prlimit", "--fsize=50000", program("chalkade-server"), "restore", "--data",
                        data, backup}),
                   "Can't write");

    EXPECT_TRUE(files_in(data) == before);
}

TEST_F(Restore, StoppedAfterAnyOfItsMovesKeepsServersOutAndIsFinishedByAnother) {
    const auto original = files_in(data);
    const std::vector<std::pair<Path, Path>> moves = {
        {data / "draft", data / "chalkade.db.restoring"}, {log, kept_log}, {database, kept}};
    for (std::size_t done = 1; done <= moves.size(); ++done) {
        fs::remove_all(data);
        fs::create_directory(data);
        fs::copy_file(backup, data / "draft");
        for (const auto& file : original) {
            ASSERT_TRUE(replace_file(data / file.first, file.second));
        }
        for (std::size_t move = 0; move < done; ++move) {
            fs::rename(moves[move].first, moves[move].second);
        }

        expect_refusal(serve(), "run `chalkade-server restore` again");
        ASSERT_EQ(restore(backup).status, 0);

        EXPECT_EQ(files_in(data).size(), 3U);
        EXPECT_EQ(teachers_in(database), Words({"Ada"}));
        EXPECT_EQ(teachers_in(kept), Words({"Ada", "Bo"}));
    }
}

TEST_F(Restore, IsNeededWhenOnlyALogIsLeftAndKeepsThatLog) {
    const std::string logged = *read_file(log);

    for (const std::uintmax_t size : {1, 0}) {
        fs::resize_file(database, size);
        expect_refusal(serve(), "is damaged");
    }
    fs::remove(database);
    expect_refusal(serve(), "its log holds data");
    expect_refusal(command({"token", "create", "--teacher", "Cy"}, data), "its log holds data");
    ASSERT_EQ(restore(backup).status, 0);

    EXPECT_TRUE(*read_file(kept_log) == logged);
    EXPECT_EQ(teachers_in(database), Words({"Ada"}));
}

TEST(ServedDatabase, ThatHasBeenEmptiedIsNotTakenForANewOne) {
    ServerUnderTest server;
    server.stop();
    fs::resize_file(server.data_folder() / "chalkade.db", 0);

    expect_refusal(server.command({"serve", "--listen", "127.0.0.1:0"}), "it has been emptied");

    fs::remove(server.data_folder() / "chalkade.db");
    server.restart();
    EXPECT_EQ(server.teacher().get("/api/v1/rooms").status, 401);
}

TEST(ServedDatabase, KeepsOutASecondServerAndARestoreThatComeThroughALink) {
    const ServerUnderTest server;
    const ScratchFolder scratch;
    const std::string backup = scratch.path() / "backup";
    ASSERT_EQ(server.command({"backup", backup}).status, 0);
    fs::create_symlink(server.data_folder(), scratch.path() / "--data");
    fs::create_symlink(server.data_folder() / "chalkade.db", scratch.path() / "--database");

    for (const char* flag : {"--data", "--database"}) {
        const std::string link = scratch.path() / flag;
        expect_refusal(
            run({program("chalkade-server"), "serve", "--listen", "127.0.0.1:0", flag, link}),
            "Another Chalkade server");
        expect_refusal(run({program("chalkade-server"), "restore", flag, link, backup}),
                       "A Chalkade server is using");
    }
}

TEST(ServedDatabase, KeepsOutASecondServerThatNamesAnotherDatabaseInItsFolder) {
    const ServerUnderTest server;
    const std::string other = server.data_folder() / "other.db";

    expect_refusal(server.command({"serve", "--listen", "127.0.0.1:0", "--database", other}),
                   "Another Chalkade server");
}

TEST_F(DataFolders, AreHeldWholeWhicheverDatabaseIsNamedAndWithoutTheLocksFile) {
    auto first = *store::ServerLock::take_all({data});
    fs::remove(data / "chalkade.db.lock");
    const store::DataLocation other{data, scratch.path() / "other.db"};

    EXPECT_EQ(store::ServerLock::take_all({data}).error().code, "data_folder_in_use");
    EXPECT_EQ(store::ServerLock::take_all(other).error().code, "data_folder_in_use");
    first.reset();
    EXPECT_TRUE(store::ServerLock::take_all(other));
}

} // namespace
} // namespace chalkade::test
