#include "server/store/sqlite_connection.hpp"
#include "tests/e2e/backup/data_folders.hpp"
#include "tests/e2e/harness/server_under_test.hpp"
#include "tests/made_files/made_files.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <tuple>

namespace chalkade::test {
namespace {

namespace fs = std::filesystem;

Process bots_in(const ServerUnderTest& server, const OpenedRoom& room, const std::string& prefix) {
    return Process({program("chalkade-bots"), "--server", server.url(), "--code", room.code,
                    "--count", "4", "--seconds", "300", "--think-ms", "40", "--name-prefix",
                    prefix});
}

TEST(BackupInALesson, IsServedElsewhereWithAllThatItHeldAndPlayGoesOn) {
    const ScratchFolder scratch;
    const std::string backup = scratch.path() / "school.backup";
    ServerUnderTest first;
    const std::string bank =
        "/api/v1/banks/" + first.upload("charts.gift", gift_picture() + "Which?{=bars ~pie}");
    const OpenedRoom room = first.open_room({{"game", "doors"}, {"bank", bank.substr(14)}});
    first.control(room, "start");
    const Process bots = bots_in(first, room, "Early");
    const auto attempts_at = [&](const ServerUnderTest& server) {
        return server.bearer(first.token()).get(room.path("/attempts")).json();
    };
    ASSERT_TRUE(eventually([&] { return attempts_at(first).size() >= 12; }));
    const Json before = attempts_at(first);

    const Finished saved = first.command({"backup", backup});

    ASSERT_EQ(saved.status, 0) << saved.err;
    EXPECT_NE(saved.out.find("teachers: 1, banks: 1, rooms: 1, answers: "), std::string::npos);
    EXPECT_EQ(fs::status(backup).permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 1);
    const std::size_t after = attempts_at(first).size();
    EXPECT_TRUE(eventually([&] { return attempts_at(first).size() > after; }));
    expect_refusal(first.command({"restore", backup}), "Stop it, and then restore");

    ServerUnderTest second;
    second.stop();
    ASSERT_EQ(second.command({"restore", backup}).status, 0);
    second.restart();

    const Caller ada = second.bearer(first.token());
    const Json restored = attempts_at(second);
    for (const Json& attempt : before) {
        EXPECT_GE(std::count(restored.begin(), restored.end(), attempt), 1);
    }
    EXPECT_LE(restored.size(), after);
    EXPECT_EQ(second.teacher().get("/api/v1/rooms").status, 401);
    const Json source = first.get_json(bank + "/source");
    EXPECT_EQ(ada.get(bank + "/source").json(), source);
    const std::string picture =
        "/pictures/" + source["questions"][0]["picture"].get<std::string>().substr(5, 32);
    EXPECT_EQ(ada.get(picture).status, 200);
    EXPECT_TRUE(ada.get(picture).body == first.teacher().get(picture).body);
    EXPECT_EQ(ada.get(room.path()).json()["pupils"].size(), 4U);
    const Process latecomers = bots_in(second, room, "Late");
    EXPECT_TRUE(eventually([&] { return attempts_at(second).size() >= restored.size() + 8; }));
}

class Backup : public DataFolders {
protected:
    Finished back_up(const Path& file) const { return command({"backup", file}, data); }
};

TEST_F(Backup, TakesInTheLogAndChangesAndMigratesNothing) {
    store::SqliteConnection(database).run("DELETE FROM chalkade_schema WHERE version > 1");
    const auto without_a_log = files_in(data);
    ASSERT_EQ(back_up(backup).status, 0);
    EXPECT_TRUE(files_in(data) == without_a_log);
    add_teacher_to_log(database, "Bo");
    const auto with_a_log = files_in(data);

    ASSERT_EQ(back_up(backup).status, 0);

    EXPECT_TRUE(files_in(data) == with_a_log);
    EXPECT_EQ(teachers_in(backup), Words({"Ada", "Bo"}));
    EXPECT_FALSE(
        store::SqliteConnection(backup).exists("SELECT 1 FROM chalkade_schema WHERE version > 1"));
}

TEST_F(Backup, NeitherWaitsForAWriteNorSeesHalfOfOne) {
    store::SqliteConnection writer(database);
    writer.run("BEGIN IMMEDIATE");
    writer.run("UPDATE teachers SET name = 'Half'");

    ASSERT_EQ(back_up(backup).status, 0);

    EXPECT_EQ(teachers_in(backup), Words({"Ada"}));
}

TEST_F(Backup, HoldsNoByteOfWhatWasDeleted) {
    store::SqliteConnection(database).run_script(
        "PRAGMA secure_delete = OFF;"
        "INSERT INTO seats VALUES ('r', 0, 'p', 'Zebedee', '', '');"
        "INSERT INTO seats VALUES ('r', 1, 'q', 'Annabel', '', '');"
        "DELETE FROM seats WHERE seat = 0");
    ASSERT_NE(read_file(database)->find("Zebedee"), std::string::npos);

    ASSERT_EQ(back_up(backup).status, 0);

    EXPECT_EQ(read_file(backup)->find("Zebedee"), std::string::npos);
    EXPECT_NE(read_file(backup)->find("Annabel"), std::string::npos);
}

TEST_F(Backup, ReplacesAnEmptyFileOrItsOwnEarlierOneAndClearsAKilledRunsDraft) {
    scratch.write("friday.backup", "");
    ASSERT_EQ(back_up(backup).status, 0);
    add_teacher(data, "Bo");
    scratch.write("friday.backup.partial-a1b2c3", "half a backup");
    fs::create_symlink(backup, scratch.path() / "latest");

    ASSERT_EQ(back_up(scratch.path() / "latest").status, 0);

    EXPECT_EQ(teachers_in(backup), Words({"Ada", "Bo"}));
    EXPECT_EQ(files_in(scratch.path()).size(), 2U);
}

TEST_F(Backup, ReplacesNothingElse) {
    const Path other = scratch.path() / "other";
    add_teacher(other, "Cy");
    ASSERT_EQ(command({"backup", backup}, other).status, 0);
    const Path essay = scratch.write("essay.txt", "My summer");
    fs::create_symlink(database, scratch.path() / "link");
    const auto before = std::tuple(files_in(scratch.path()), files_in(data), files_in(other));

    expect_refusal(back_up(backup), "is a backup of another database");
    expect_refusal(back_up(essay), "isn't an earlier backup");
    expect_refusal(back_up(other / "chalkade.db"), "isn't an earlier backup");
    expect_refusal(back_up(other), "is a folder");
    for (const Path& own : {database, log, data / "chalkade.db.lock", scratch.path() / "link"}) {
        expect_refusal(back_up(own), "is part of the database itself");
    }
    expect_refusal(back_up(scratch.path() / "no" / "folder"), "No such file or directory");

    EXPECT_TRUE(before == std::tuple(files_in(scratch.path()), files_in(data), files_in(other)));
}

TEST_F(Backup, ThatFailsLeavesTheEarlierOneAndNoDraft) {
    ASSERT_EQ(back_up(backup).status, 0);
    add_teacher(data, "Bo");
    const auto before = files_in(scratch.path());

    expect_refusal(run({"prlimit", "--fsize=50000", program("chalkade-server"), "backup", "--data",
                        data, backup}),
                   "Can't write " + fs::canonical(backup).string());
    store::SqliteConnection(database).run("INSERT INTO chalkade_schema VALUES (9999)");
    expect_refusal(back_up(backup), "comes from a newer Chalkade");
    fs::resize_file(database, fs::file_size(database) / 2);
    expect_refusal(back_up(backup), "is damaged");
    expect_refusal(command({"backup", backup}, scratch.path() / "dtaa"), "No such file");

    EXPECT_TRUE(files_in(scratch.path()) == before);
    EXPECT_FALSE(fs::exists(scratch.path() / "dtaa"));
}

TEST_F(Backup, AndRestoreFindTheDatabaseByFlagOrConfiguration) {
    const std::string server = program("chalkade-server");
    const Path config = scratch.write("school.toml", "database = 'sqlite:school.db'\n");

    ASSERT_EQ(run({server, "backup", "--database", database, backup}).status, 0);
    ASSERT_EQ(run({server, "restore", "--config", config, backup}).status, 0);

    EXPECT_EQ(teachers_in(scratch.path() / "school.db"), Words({"Ada"}));
    EXPECT_EQ(command({"backup"}, data).status, 2);
}

} // namespace
} // namespace chalkade::test
