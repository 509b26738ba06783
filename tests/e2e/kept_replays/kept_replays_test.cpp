// The real server keeps replays by itself, serves them after an upgrade, and erases them.
#include "common/sim/formats.hpp"
#include "server/files/files.hpp"
#include "server/store/sqlite_connection.hpp"
#include "tests/e2e/harness/server_under_test.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <filesystem>
#include <map>

namespace chalkade::test {
namespace {

namespace fs = std::filesystem;

/// A copy of the installed content and packs, for a test to change.
fs::path copy_assets(const fs::path& folder) {
    const fs::path built = program("chalkade-server").parent_path() / "../share/chalkade";
    for (const char* part : {"content", "packs"}) {
        fs::copy(built / part, folder / part, fs::copy_options::recursive);
    }
    return folder;
}

class KeptReplays : public testing::Test {
protected:
    /// Opens and starts a room of each game.
    void open(const std::vector<std::string>& games) {
        for (const std::string& game : games) {
            rooms[game] = server.open_room({{"game", game}, {"bank", "linear-en"}});
            server.control(rooms[game], "start");
        }
    }

    void play(const std::string& pupils, const std::string& seconds) const {
        std::vector<std::string> words{program("chalkade-bots"),
                                       "--server",
                                       server.url(),
                                       "--count",
                                       pupils,
                                       "--seconds",
                                       seconds,
                                       "--think-ms",
                                       "50"};
        for (const auto& room : rooms) {
            words.insert(words.end(), {"--code", room.second.code});
        }
        const Finished bots = run(words);
        ASSERT_EQ(bots.status, 0) << bots.err;
    }

    void end_and_await_copies(std::int64_t copies) const {
        for (const auto& room : rooms) {
            server.control(room.second, "end");
        }
        ASSERT_TRUE(eventually([&] { return count("places WHERE replay_final = 1") == copies; }));
        ASSERT_EQ(count("kept_replays"), copies);
    }

    std::int64_t count(const std::string& rows) const {
        std::int64_t found = 0;
        store::SqliteConnection(server.data_folder() / "chalkade.db")
            .fetch("SELECT COUNT(*) FROM " + rows, {}, found);
        return found;
    }

    void retune(const std::string& file, const std::string& from, const std::string& to) const {
        std::string text = *read_file(assets.path() / "content" / file);
        ASSERT_NE(text.find(from), std::string::npos) << file;
        assets.write("content/" + file, text.replace(text.find(from), from.size(), to));
    }

    std::string pupil_in(const OpenedRoom& room, std::size_t seat = 0) const {
        return server.get_json(room.path())["pupils"].at(seat)["id"];
    }

    HttpReply download(const OpenedRoom& room) const {
        return server.teacher().get(room.path("/pupils/" + pupil_in(room) + "/replay?step=0"));
    }

    /// Some bytes from the middle of a kept replay, which nothing else holds.
    std::string trace_of(const OpenedRoom& room, std::size_t seat) const {
        std::string content;
        store::SqliteConnection(server.data_folder() / "chalkade.db")
            .fetch("SELECT content FROM replay_pieces JOIN kept_replays ON id = replay "
                   "WHERE room = $1 AND seat = $2",
                   {room.id, seat}, content);
        return content.substr(content.size() / 2, 16);
    }

    bool on_disk(const std::string& trace) const {
        std::string bytes;
        for (const auto& file : fs::directory_iterator(server.data_folder())) {
            bytes += file.is_regular_file() ? *read_file(file.path()) : "";
        }
        return bytes.find(trace) != std::string::npos;
    }

    ScratchFolder assets;
    Process::Environment release{{"CHALKADE_ASSETS", copy_assets(assets.path())}};
    ServerUnderTest server{"", release};
    std::map<std::string, OpenedRoom> rooms;
};

TEST_F(KeptReplays, EveryGamesReplayIsTheSameAfterItsTuningHasChanged) {
    open({"doors", "bloom", "pizza", "hotel"});
    play("1", "1.5");
    end_and_await_copies(4);
    std::map<std::string, Recording> before;
    for (const auto& [game, room] : rooms) {
        before[game] = *decode_recording(as_bytes(download(room).body));
    }

    retune("doors/tuning.json", R"("cap": 15)", R"("cap": 16)");
    retune("bloom/tuning.json", R"("price": 50)", R"("price": 45)");
    retune("pizza/tuning.json", R"("health": 5)", R"("health": 6)");
    retune("hotel/levels/01.txt", "seconds: 120", "seconds: 125");
    server.restart();

    for (const auto& [game, room] : rooms) {
        SCOPED_TRACE(game);
        const HttpReply file = download(room);
        ASSERT_EQ(file.verdict(), "200");
        EXPECT_GT(before[game].frames.size(), 2U);
        EXPECT_TRUE(decode_recording(as_bytes(file.body))->frames == before[game].frames);
        EXPECT_EQ(file.header("chalkade-replay"), "");

        const std::vector<std::string> again{program("chalkade-server"), "replay",
                                             assets.write("kept.replay", file.body)};
        const Finished retuned = run(again, release);
        EXPECT_EQ(retuned.status, 1);
        EXPECT_NE(retuned.err.find("other rules or tuning of " + game), std::string::npos);
        EXPECT_EQ(run(again).status, 0);
    }
}

TEST_F(KeptReplays, PlayJustBeforeAnUpgradeIsReportedMissingAndThePlayAfterItIsShown) {
    open({"doors"});
    const OpenedRoom& room = rooms["doors"];
    const Process bot({program("chalkade-bots"), "--server", server.url(), "--code", room.code,
                       "--count", "1", "--seconds", "90", "--think-ms", "50"});
    ASSERT_TRUE(eventually([&] { return count("attempts") > 0; }));
    retune("doors/tuning.json", R"("cap": 15)", R"("cap": 16)");

    server.restart();

    HttpReply file;
    ASSERT_TRUE(eventually([&] { return (file = download(room)).verdict() != "409 other_rules"; }));
    ASSERT_EQ(file.verdict(), "200");
    EXPECT_EQ(file.header("chalkade-replay"), "partial");
    EXPECT_FALSE(decode_recording(as_bytes(file.body))->frames.empty());
}

TEST_F(KeptReplays, ADamagedRecordIsRefusedForGood) {
    open({"doors"});
    play("1", "0.3");
    server.stop();
    store::SqliteConnection(server.data_folder() / "chalkade.db")
        .run("UPDATE journal SET entries = 'garbled' WHERE part = 0");

    server.restart();

    EXPECT_EQ(download(rooms["doors"]).verdict(), "409 room_damaged");
}

TEST_F(KeptReplays, TheyAreListedInAnExportAndErasedFromTheFileWithTheirPupilOrRoom) {
    open({"doors"});
    play("2", "0.3");
    end_and_await_copies(2);
    const OpenedRoom& room = rooms["doors"];
    const std::string pupil = "/api/v1/pupils/" + pupil_in(room);
    const std::string theirs = trace_of(room, 0);
    const std::string classmates = trace_of(room, 1);
    ASSERT_TRUE(on_disk(theirs));
    EXPECT_EQ(server.get_json(pupil + "/export")["kept_replays"].at(0)["room"], room.id);

    ASSERT_EQ(server.teacher().call("DELETE", pupil).status, 204);
    EXPECT_FALSE(on_disk(theirs));
    EXPECT_TRUE(on_disk(classmates));

    ASSERT_EQ(server.teacher().call("DELETE", room.path()).status, 204);
    EXPECT_FALSE(on_disk(classmates));
}

TEST(KeptReplayLimit, ABadOneIsRefusedByName) {
    const ScratchFolder folder;
    const fs::path config = folder.write("a.toml", "[limits]\nkept_replay_megabytes = -1\n");

    const Finished refused = run({program("chalkade-server"), "serve", "--listen", "127.0.0.1:0",
                                  "--data", folder.path() / "data", "--config", config});

    EXPECT_NE(refused.status, 0);
    EXPECT_NE(refused.err.find("line 2: limits.kept_replay_megabytes must be a number from 0"),
              std::string::npos);
}

} // namespace
} // namespace chalkade::test
