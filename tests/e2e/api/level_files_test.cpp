#include "server/files/files.hpp"
#include "tests/e2e/harness/server_under_test.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace chalkade::test {
namespace {

class LevelFiles : public testing::Test {
protected:
    LevelFiles() { level["title"] = "<b>Õie's</b> lane"; }

    HttpReply check(const std::string& file, const std::string& game = "bloom") const {
        return ada.call("POST", "/api/v1/games/" + game + "/level-check", file);
    }

    /// Both routes refuse the file in the same words, and no room comes of it.
    void expect_refused(const std::string& file, int status, const std::string& named) const {
        const HttpReply checked = check(file);
        const HttpReply opened =
            ada.post("/api/v1/rooms", {{"game", "bloom"}, {"level_file", file}});

        EXPECT_EQ(checked.status, status) << checked.body;
        EXPECT_NE(checked.body.find(named), std::string::npos) << checked.body;
        EXPECT_EQ(opened.status, status);
        EXPECT_EQ(opened.body, checked.body);
        EXPECT_TRUE(server.get_json("/api/v1/rooms").empty());
    }

    ServerUnderTest server;
    Caller ada = server.teacher();
    Json level = Json::parse(*read_file(source_folder() / "assets/content/bloom/levels/1-3.json"));
};

TEST_F(LevelFiles, ABrokenOneIsRefusedByItsField) {
    Json no_bloomers = level;
    no_bloomers["waves"][1]["groups"][0]["count"] = -3;
    Json misspelt = level;
    misspelt["wavs"] = 1;
    Json newer = level;
    newer["version"] = 99;

    expect_refused(no_bloomers.dump(), 422, "waves[1].groups[0].count");
    expect_refused(misspelt.dump(), 422, "wavs");
    expect_refused(newer.dump(), 422, "level_too_new");
    expect_refused(level.dump().substr(0, 200), 422, "bad_level");
    expect_refused("", 422, "bad_level");
}

TEST_F(LevelFiles, AnOversizedOneIsToldTheLimit) {
    expect_refused(level.dump() + std::string(100'000, ' '), 413, "level_too_large");
}

TEST_F(LevelFiles, OneThatCannotBeWonIsRefused) {
    level["waves"][0]["groups"] = Json::parse(R"([{"kind": "bloom_heart", "count": 9}])");

    expect_refused(level.dump(), 422, "waves");
}

TEST_F(LevelFiles, OnlyAGameWithAnEditorTakesThem) {
    EXPECT_EQ(check(level.dump(), "doors").json()["error"]["code"], "no_level_files");
    EXPECT_EQ(check(level.dump(), "chess").json()["error"]["code"], "unknown_game");
}

TEST_F(LevelFiles, ARoomKeepsItsLevelAndItsTriesOverARestart) {
    ASSERT_EQ(check(level.dump()).json()["title"], level["title"]);
    const OpenedRoom room = server.open_room({{"game", "bloom"}, {"level_file", level.dump()}});
    server.control(room, "start");
    server.restart();

    Process bots({program("chalkade-bots"), "--server", server.url(), "--code", room.code,
                  "--count", "2", "--seconds", "3", "--json"});
    ASSERT_EQ(bots.wait(), 0) << bots.err();
    server.kill();
    server.restart();

    const Json shown = server.get_json(room.path());
    EXPECT_EQ(shown["level_title"], level["title"]);
    EXPECT_EQ(shown["pupils"][1]["latest_run"]["level"], "own_level");
    const Json attempts = server.get_json(room.path("/attempts"));
    ASSERT_FALSE(attempts.empty());
    EXPECT_EQ(attempts.size(), Json::parse(bots.out())["answers_acknowledged"]);
    EXPECT_EQ(attempts[0]["skill"], "write_formula");
    EXPECT_EQ(server.get_json(room.path("/summary"))["graphs"][0]["answers"][0]["correct"], true);
}

} // namespace
} // namespace chalkade::test
