// Whichever node a request reaches, the cluster acts as one server does.
#include "tests/e2e/cluster_harness/cluster.hpp"
#include "tests/e2e/crowd/crowd.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <csignal>

namespace chalkade::test {
namespace {

class OneAddress : public testing::Test {
protected:
    OpenedRoom open_on(std::size_t node, const Json& request) {
        const Json room = cluster.teacher_at(node).post("/api/v1/rooms", request).json();
        return {room["id"], room["code"]};
    }

    Cluster cluster{{.nodes = 3}};
    Crowd crowd{cluster};
};

TEST_F(OneAddress, LeadsTeachersPupilsAndProjectorsToARoomOnAnyNode) {
    for (std::size_t node = 0; node < 3; ++node) {
        const OpenedRoom room = open_on(node, {{"game", "doors"}});
        const std::string token = cluster.teacher().post(room.path("/projector")).json()["token"];
        const std::string code = cluster.teacher().post(room.path("/new-code")).json()["code"];

        const PlayingClass& one = crowd.join({room.id, code}, "doors", 4, 50);

        ASSERT_TRUE(crowd.await_more_answers(one, 4));
        EXPECT_EQ(cluster.get_json(room.path())["pupils"].size(), 4U);
        EXPECT_EQ(cluster.bearer(token).get("/projector/view").status, 200);
        EXPECT_EQ(cluster.holder_of(room), node);
        EXPECT_EQ(cluster.teacher_at((node + 1) % 3).post(room.path("/pause")).verdict(),
                  "503 room_elsewhere");
    }
    EXPECT_TRUE(crowd.all(is_playing));
    EXPECT_EQ(cluster.teacher().get("/api/v1/rooms/none").verdict(), "404 no_such_room");
    EXPECT_EQ(cluster.anonymous().get("/client/gone/chalkade.js").verdict(), "404 not_found");
    const Finished stranger = run({program("chalkade-bots"), "--server", cluster.url(), "--code",
                                   "012345", "--count", "1", "--seconds", "20"});
    EXPECT_NE(stranger.err.find("No room has that code"), std::string::npos) << stranger.err;
}

TEST_F(OneAddress, ARoomHearsWhatAnotherNodeDoesToItsClass) {
    const Json names = {"Pupil 1", "Pupil 2"};
    const Json roster =
        cluster.teacher().post("/api/v1/classes", {{"name", "2B"}, {"pupils", names}}).json();
    const OpenedRoom room = open_on(0, {{"game", "doors"}, {"class", roster["id"]}});
    const PlayingClass& one = crowd.join(room, "doors", 2, 50);
    ASSERT_TRUE(crowd.await_more_answers(one, 6));
    const auto pupil = [&](int number) {
        return "/api/v1/pupils/" + roster["pupils"][number]["id"].get<std::string>();
    };

    ASSERT_EQ(cluster.teacher_at(1).call("PATCH", pupil(0), R"({"name": "Mari"})").status, 200);
    EXPECT_NE(cluster.get_json(room.path()).dump().find("Mari"), std::string::npos);

    ASSERT_EQ(cluster.teacher_at(2).call("DELETE", pupil(1)).status, 204);
    ASSERT_TRUE(crowd.play_until(
        [&] { return one.bots.back().session().status() == Session::Status::failed; }));
    EXPECT_EQ(one.bots.back().session().failure().code, "removed");
    ASSERT_TRUE(crowd.await_more_answers(one, 3));
    EXPECT_EQ(cluster.database().ask("SELECT name FROM seats WHERE name <> ''"), "Mari");
    EXPECT_EQ(crowd.stored(one).size(), 1U);
    EXPECT_EQ(cluster.database().ask("SELECT COUNT(*) FROM notices"), "0");
}

TEST(DevCluster, SaysWhereItIsServesAClassAndLeavesNothingRunning) {
    Process local({build_folder() / "cluster/local_cluster", "--json"});
    const Json said = Json::parse("{" + local.await_line("{"));
    const std::string url = said["url"];
    const Caller teacher{static_cast<std::uint16_t>(std::stoi(url.substr(url.rfind(':') + 1))),
                         {{"authorization", "Bearer " + said["token"].get<std::string>()}}};
    const Json room = teacher.post("/api/v1/rooms", {{"game", "doors"}}).json();
    const std::string path = "/api/v1/rooms/" + room["id"].get<std::string>();
    ASSERT_EQ(teacher.post(path + "/start").status, 200);

    const Finished bots = run({program("chalkade-bots"), "--server", url, "--code", room["code"],
                               "--count=5", "--seconds=3", "--think-ms=50", "--json"});

    ASSERT_EQ(bots.status, 0) << bots.err;
    const std::size_t stored = teacher.get(path + "/attempts").json().size();
    EXPECT_GT(stored, 0U);
    EXPECT_EQ(Json::parse(bots.out)["answers_acknowledged"], stored);
    local.signal(SIGTERM);
    EXPECT_EQ(local.wait(), 0);
    ASSERT_EQ(said["nodes"].size(), 3U);
    for (const Json& node : said["nodes"]) {
        EXPECT_NE(::kill(node["pid"], 0), 0);
    }
}

TEST(TheProxysConfiguration, IsAlsoAcceptedWithTlsAndWithNames) {
    const ScratchFolder folder;
    const Finished made = run({"openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days",
                               "1", "-keyout", "-", "-subj", "/CN=games.example"});
    Process::Environment settings{{"CHALKADE_BIND", "127.0.0.1:8443"},
                                  {"CHALKADE_CERTIFICATE", folder.write("proxy.pem", made.out)},
                                  {"CHALKADE_DNS", "1"}};
    for (const char* number : {"1", "2", "3", "4"}) {
        settings[std::string("CHALKADE_NODE") + number] = "127.0.0.1:8080";
    }

    const Finished checked =
        run({haproxy(), "-c", "-f", source_folder() / "deploy/haproxy.cfg"}, settings);

    EXPECT_EQ(checked.status, 0) << checked.err;
}

TEST(APostgresUrl, ThatIsNoGoodIsRefusedWithItsCauseAndWithoutItsPassword) {
    const Postgres postgres;
    postgres.ask("CREATE DATABASE chalkade_latin ENCODING 'LATIN1' TEMPLATE template0");
    std::string wrong_password = postgres.url();
    wrong_password.insert(wrong_password.find('@'), "x");
    const ScratchFolder folder;
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"serve", "--listen=127.0.0.1:0", "--database", wrong_password}, "authentication failed"},
        {{"teacher", "link", "--database", postgres.url_at(spare_port())}, "Connection refused"},
        {{"teacher", "link", "--database", postgres.url() + "_none"}, "does not exist"},
        {{"teacher", "link", "--database", postgres.url() + "_latin"}, "must be UTF8"},
        {{"teacher", "link", "--database", postgres.url() + "?colour=red"}, "unknown option"},
        {{"backup", folder.path() / "b.db", "--database", postgres.url()}, "pg_dump"},
        {{"copy", "--data", folder.path(), "--to", postgres.url()}, "No such file"},
    };

    for (auto [words, cause] : cases) {
        words.insert(words.begin(), program("chalkade-server"));
        const Finished refused = run(words);
        EXPECT_EQ(refused.status, 1) << cause;
        EXPECT_NE(refused.err.find(cause), std::string::npos) << refused.err;
        EXPECT_EQ(refused.err.find(postgres.password()), std::string::npos) << refused.err;
    }
}

} // namespace
} // namespace chalkade::test
