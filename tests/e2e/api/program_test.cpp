#include "common/core/version.hpp"
#include "server/files/files.hpp"
#include "tests/e2e/harness/server_under_test.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

#include <csignal>

namespace chalkade::test {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

class Program : public testing::Test {
protected:
    /// The default data folder is then in the scratch folder.
    Finished server_command(Words words) const {
        words.insert(words.begin(), program("chalkade-server"));
        return run(words, {{"XDG_DATA_HOME", scratch.path()}});
    }

    Finished serve(const Words& flags) const {
        Words words = {"serve", "--listen", "127.0.0.1:0"};
        words.insert(words.end(), flags.begin(), flags.end());
        return server_command(words);
    }

    static void expect_failure(const Finished& finished, const std::string& reason) {
        EXPECT_EQ(finished.status, 1);
        EXPECT_EQ(finished.out, "");
        EXPECT_NE(finished.err.find(reason), std::string::npos) << finished.err;
    }

    ScratchFolder scratch;
};

TEST_F(Program, HelpAndVersionGoToStdout) {
    const Finished help = server_command({"--help"});
    const Finished version = server_command({"--version"});

    EXPECT_EQ(help.status + version.status, 0);
    EXPECT_NE(help.out.find("serve"), std::string::npos);
    EXPECT_EQ(version.out, "chalkade-server " + std::string(product_version()) + "\n");
    EXPECT_NE(server_command({"serve", "--help"}).out.find("--database"), std::string::npos);
}

TEST_F(Program, WrongUsageExitsWithTwo) {
    const std::vector<Words> mistakes = {
        {},
        {"dance"},
        {"serve", "--listen", "127.0.0.1"},
        {"serve", "--listen", "127.0.0.1:65536"},
        {"serve", "--listen", "127.0.0.1:0", "--loudly"},
        {"token"},
        {"token", "create"},
        {"token", "create", "--teacher", "Ada", "--data", ""},
        {"token", "revoke"},
        {"token", "revoke", "--teacher", "Ada", "--token", "00"},
        {"questions", "check"},
        {"questions", "check", "quiz.txt", "--format", "pdf"},
        {"questions", "check", "quiz.txt", "--header-row", "top"},
        {"simulate", "doors", "--bot", "genius", "--seed", "1"},
        {"simulate", "doors", "--bot", "idle", "--seed", "-1"},
    };

    for (const Words& words : mistakes) {
        const Finished finished = server_command(words);
        EXPECT_EQ(finished.status, 2) << testing::PrintToString(words);
        EXPECT_EQ(finished.out, "");
        EXPECT_NE(finished.err, "");
    }
}

TEST_F(Program, StopsCleanlyOnEachSignalWithAConnectionOpen) {
    // A test run under nohup would hand on its own setting.
    std::signal(SIGHUP, SIG_DFL);
    ServerUnderTest server;
    for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
        server.restart();
        server.control(server.open_room({{"game", "doors"}}), "start");
        const LoopbackConnection idle(server.port());

        server.process().signal(signal);

        EXPECT_EQ(server.process().wait(), 0) << server.process().err();
        EXPECT_FALSE(fs::exists(server.data_folder() / "chalkade.db-wal"));
    }
}

TEST_F(Program, GoesOnUnderNohupWhenItsTerminalCloses) {
    std::signal(SIGHUP, SIG_IGN);
    ServerUnderTest server;
    std::signal(SIGHUP, SIG_DFL);

    server.process().signal(SIGHUP);

    server.open_room({{"game", "doors"}});
    EXPECT_EQ(server.get_json("/api/v1/rooms").size(), 1U);
    EXPECT_EQ(server.process().err().find("Stopping."), std::string::npos);
}

TEST_F(Program, ABusyPortOrFolderIsNamedAndTheFirstServerGoesOn) {
    ServerUnderTest first;

    expect_failure(server_command({"serve", "--listen", first.address()}),
                   "port " + std::to_string(first.port()) + " is already in use");
    expect_failure(serve({"--data", first.data_folder()}), "Another Chalkade server");

    EXPECT_EQ(first.get_json("/api/v1/rooms"), Json::array());
    EXPECT_EQ(first.process().await_line("Pupils join at: "), first.url());
}

TEST_F(Program, AnUnwritableDataFolderIsNamed) {
    // Permissions don't stop root, but nobody can make a folder inside a file.
    const fs::path inside_a_file = scratch.write("file", "") / "data";
    expect_failure(serve({"--data", inside_a_file}),
                   "Can't write to the data folder " + inside_a_file.string());

    if (::geteuid() != 0) {
        const fs::path locked = scratch.path() / "locked";
        fs::create_directory(locked);
        fs::permissions(locked, fs::perms::owner_read | fs::perms::owner_exec);
        expect_failure(serve({"--data", locked}), "Permission denied");
    }
}

TEST_F(Program, ADatabaseThatCannotBeUsedIsNamedAndKept) {
    const std::string note = "This is somebody's note, and no database.";
    const fs::path file = scratch.write("note.db", note);

    expect_failure(serve({"--database", "sqlite:" + file.string()}), "is damaged");
    expect_failure(serve({"--database", "mysql:///school"}), "can't use a mysql:");

    EXPECT_EQ(*read_file(file), note);
}

TEST_F(Program, TheDataFolderDefaultsToTheUsersOwnAndIsPrivate) {
    ASSERT_EQ(server_command({"token", "create", "--teacher", "Ada"}).status, 0);

    EXPECT_TRUE(fs::exists(scratch.path() / "chalkade" / "chalkade.db"));
    EXPECT_EQ(fs::status(scratch.path() / "chalkade").permissions(), fs::perms::owner_all);
}

TEST_F(Program, TheConfigurationsPathsStartAtItsOwnFolderAndFlagsOverrideThem) {
    const std::string config = scratch.write("config.toml", "version = 1\ndata = 'school'\n");
    const fs::path other = scratch.path() / "other";

    server_command({"teacher", "link", "--config", config, "--data", other});
    EXPECT_TRUE(fs::exists(other / "chalkade.db"));
    EXPECT_FALSE(fs::exists(scratch.path() / "school"));

    server_command({"teacher", "link", "--config", config});
    EXPECT_TRUE(fs::exists(scratch.path() / "school" / "chalkade.db"));
}

TEST_F(Program, AMistakeInTheConfigurationIsNamed) {
    const std::vector<std::pair<std::string, std::string>> mistakes = {
        {"\nlisten = ", "line 2"},
        {"[teachers]\nopen = true", "line 2: teachers.open isn't a known setting"},
        {"[teachers]\nopen_to_network = 'no'", "must be true or false"},
        {"addresses = ['127.0.0.1']", "line 1: addresses belongs under [proxy]"},
        {"[proxy]\nthreads = 2", "line 2: threads belongs above the first [heading]"},
        {"listen = 127.0.0.1:8081", R"(looks like: listen = "127.0.0.1:8080")"},
        {"version = 2", "needs a newer Chalkade"},
        {"[proxy]\naddresses = ['proxy']", "must be a list of IP addresses"},
        {"[proxy]\naddresses = ['127.0.0.1']", "needs both"},
        {"[proxy]\npublic_url = 'http://games.example'", "proxy.public_url must be"},
        {"[limits]\npupils_per_room = 0", "from 1 to 500"},
        {"[limits]\nbusiest_percent = 101", "from 1 to 100"},
        {"threads = 0", "from 1 to 64"},
    };

    for (const auto& [text, reason] : mistakes) {
        expect_failure(serve({"--config", scratch.write("config.toml", text)}), reason);
    }
}

TEST_F(Program, ACommandSaysWhichDataItUsedAndWhatItMadeUnasked) {
    const std::string database = scratch.path() / "chalkade/chalkade.db";

    const Finished first = server_command({"teacher", "link", "--teacher", "Ada"});
    const Finished second = server_command({"teacher", "link", "--teacher", "Ada"});
    const Finished backup = server_command({"backup", scratch.path() / "copy.db"});

    EXPECT_NE(first.err.find("No server has used " + database), std::string::npos) << first.err;
    EXPECT_NE(first.err.find("No teacher had that name"), std::string::npos);
    EXPECT_EQ(second.err, "");
    EXPECT_TRUE(backup.out.starts_with("Backed up " + database + " to ")) << backup.out;
}

TEST_F(Program, QuestionsCheckPrintsTheReportOrSaysWhyNot) {
    const std::string file = scratch.write("sums.gift", "2 + 2? {~3 =4}\n");

    const Finished checked = server_command({"questions", "check", file, "--json"});

    EXPECT_EQ(checked.status, 0);
    EXPECT_EQ(Json::parse(checked.out)["questions"][0]["options"], Json::array({"3", "4"}));
    EXPECT_NE(server_command({"questions", "check", file}).out.find("2 + 2?"), std::string::npos);
    expect_failure(server_command({"questions", "check", scratch.write("empty", "")}), "empty");
    expect_failure(server_command({"questions", "check", file + ".lost"}), "No such file");
}

TEST_F(Program, ARecordedSimulationReplaysToTheSameResult) {
    const std::string level =
        Json::parse(server_command({"levels", "doors", "--json"}).out)[0]["id"];
    const std::string recording = scratch.path() / "run";

    const Finished simulated =
        server_command({"simulate", "doors", "--level", level, "--bot", "expert", "--seed", "7",
                        "--record", recording, "--json"});

    EXPECT_EQ(Json::parse(simulated.out)["won"], true);
    EXPECT_EQ(server_command({"replay", recording, "--json"}).out, simulated.out);
    expect_failure(server_command({"levels", "chess"}), "doors");
}

TEST_F(Program, ASimulatedSurvivalGivesItsClockAndTheCountsThatMakeItsScore) {
    const std::string recording = scratch.path() / "run";
    const Finished simulated = server_command(
        {"simulate", "pizza", "--bot", "expert", "--seed", "7", "--record", recording, "--json"});

    const Json report = Json::parse(simulated.out);
    const Json& stats = report["stats"];
    const std::vector<int> kills = stats["kills"];
    ASSERT_EQ(kills.size(), 4U);
    EXPECT_EQ(report["won"], true);
    EXPECT_EQ(report["seconds"], 300);
    EXPECT_EQ(report["score"], 100 * stats["health"].get<int>() + kills[0] + 2 * kills[1] +
                                   4 * kills[2] + 8 * kills[3] + stats["coins"].get<int>());
    EXPECT_EQ(server_command({"replay", recording, "--json"}).out, simulated.out);
}

} // namespace
} // namespace chalkade::test
