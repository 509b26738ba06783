#include "tests/e2e/harness/server_under_test.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace chalkade::test {
namespace {

constexpr const char* sums = "2 + 2? {~3 =4}\n\nWrite about summer. {}\n\nÕun is an apple. {T}\n";

class Lessons : public testing::Test {
protected:
    HttpReply upload(const std::string& filename, const std::string& content) const {
        return ada.call("POST", "/api/v1/banks?filename=" + filename, content);
    }

    static std::vector<std::string> ids_in(const HttpReply& list) {
        std::vector<std::string> ids;
        for (const Json& entry : list.json()) {
            ids.push_back(entry["id"]);
        }
        return ids;
    }

    ServerUnderTest server;
    Caller ada = server.teacher();
    const std::vector<std::string> packs = {"pack-en", "pack-et", "linear-en", "linear-et"};
};

TEST_F(Lessons, AnUploadGivesItsReportAndJoinsTheList) {
    const HttpReply reply = upload("K%C3%BCsimused+1.gift", sums);

    ASSERT_EQ(reply.status, 201);
    const Json report = reply.json();
    EXPECT_EQ(report["title"], "Küsimused 1");
    EXPECT_EQ(report["format"], "gift");
    EXPECT_EQ(report["questions"][0]["correct"], Json({"4"}));
    EXPECT_EQ(report["skipped"][0]["where"], "line 3");
    EXPECT_EQ(server.get_json(reply.header("location"))["questions"], report["questions"]);
    const Json listed = server.get_json("/api/v1/banks")[0];
    EXPECT_EQ(listed["id"], report["id"]);
    EXPECT_EQ(listed["questions"], 2);
    EXPECT_EQ(listed["built_in"], false);
}

TEST_F(Lessons, ABadUploadGetsItsReasonAndStoresNothing) {
    EXPECT_EQ(upload("empty.txt", "").verdict(), "422 no_questions");
    EXPECT_EQ(upload("essay.txt", "Write about summer. {}\n").verdict(), "422 no_questions");
    EXPECT_EQ(upload("%FF%0D%0A.pdf", "%PDF-1.7\n").verdict(), "422 unsupported_format");

    EXPECT_EQ(ids_in(ada.get("/api/v1/banks")), packs);
}

TEST_F(Lessons, ARoomGoesFromLobbyToEnded) {
    const OpenedRoom room = server.open_room({{"game", "doors"}});
    const auto state_after = [&](const char* action) {
        const HttpReply reply = ada.post(room.path(action));
        return reply.status == 200 ? reply.json()["state"].get<std::string>() : reply.verdict();
    };

    EXPECT_EQ(room.code.size(), 6U);
    EXPECT_EQ(server.get_json(room.path())["state"], "lobby");
    EXPECT_EQ(server.get_json(room.path())["bank"], "pack-en");
    EXPECT_EQ(state_after("/pause"), "409 wrong_state");
    EXPECT_EQ(state_after("/start"), "running");
    EXPECT_EQ(state_after("/pause"), "paused");
    EXPECT_EQ(state_after("/resume"), "running");
    EXPECT_EQ(state_after("/end"), "ended");
    EXPECT_EQ(state_after("/start"), "409 wrong_state");
}

TEST_F(Lessons, ABadRequestForARoomNamesItsFaultAndOpensNone) {
    const std::vector<std::pair<std::string, std::string>> verdicts = {
        {"", "400 bad_request"},
        {"[]", "400 bad_request"},
        {R"({"game": 5})", "400 bad_request"},
        {"{\"game\": \"\xFF\"}", "400 bad_request"},
        {R"({"game": "doors", "bnak": "pack-et"})", "400 bad_request"},
        {R"({"game": "doors", "settings": []})", "400 bad_request"},
        {R"({"settings": )" + std::string(5000, '[') + std::string(5000, ']') + "}",
         "400 bad_request"},
        {R"({"game": "chess"})", "422 unknown_game"},
        {R"({"game": "doors", "bank": "lost"})", "404 no_such_bank"},
        {R"({"game": "doors", "settings": {"rules": "harsh"}})", "422 bad_setting"},
        {R"({"game": "doors", "settings": {"rules": 1.5}})", "422 bad_setting"},
    };

    for (const auto& [body, verdict] : verdicts) {
        EXPECT_EQ(ada.call("POST", "/api/v1/rooms", body).verdict(), verdict) << body.substr(0, 80);
    }
    EXPECT_EQ(server.get_json("/api/v1/rooms"), Json::array());
}

TEST_F(Lessons, TheListedDefaultsAreThoseThatARoomGets) {
    const Json doors = server.get_json("/api/v1/games")[0];
    const Json room = server.get_json(server.open_room({{"game", doors["id"]}}).path());

    ASSERT_FALSE(doors["settings"].empty());
    for (const Json& setting : doors["settings"]) {
        EXPECT_EQ(room["settings"][setting["key"].get<std::string>()], setting["default"]);
        EXPECT_NE(setting.contains("choices"), setting.contains("max"));
    }
    EXPECT_EQ(server.get_json("/api/v1/server")["pupil_addresses"], Json({server.address()}));
}

TEST_F(Lessons, AnotherTeachersThingsDoNotExist) {
    const std::string bank = server.upload("sums.gift", sums);
    const OpenedRoom room = server.open_room({{"game", "doors"}, {"bank", bank}});
    const Caller bo = server.bearer(server.create_token("Bo"));

    for (const char* rest : {"", "/attempts", "/attempts.csv", "/summary"}) {
        EXPECT_EQ(bo.get(room.path(rest)).verdict(), "404 no_such_room") << rest;
    }
    for (const char* action : {"/start", "/pause", "/resume", "/end"}) {
        EXPECT_EQ(bo.post(room.path(action)).verdict(), "404 no_such_room") << action;
    }
    EXPECT_EQ(bo.get(room.path()).body, bo.get("/api/v1/rooms/none").body);
    EXPECT_EQ(bo.get("/api/v1/banks/" + bank).verdict(), "404 no_such_bank");
    EXPECT_EQ(bo.call("DELETE", "/api/v1/banks/" + bank).verdict(), "404 no_such_bank");
    EXPECT_EQ(bo.post("/api/v1/rooms", {{"game", "doors"}, {"bank", bank}}).status, 404);
    EXPECT_EQ(ids_in(bo.get("/api/v1/banks")), packs);
    EXPECT_EQ(bo.get("/api/v1/rooms").json(), Json::array());
    EXPECT_EQ(server.get_json(room.path())["state"], "lobby");
}

TEST_F(Lessons, ARoomOutlivesItsBank) {
    const std::string bank = server.upload("Sums.gift", sums);
    const OpenedRoom room = server.open_room({{"game", "doors"}, {"bank", bank}});

    EXPECT_EQ(ada.call("DELETE", "/api/v1/banks/" + bank).status, 204);
    EXPECT_EQ(ada.call("DELETE", "/api/v1/banks/pack-en").verdict(), "403 built_in_bank");
    server.restart();

    EXPECT_EQ(ids_in(ada.get("/api/v1/banks")), packs);
    EXPECT_EQ(ada.post(room.path("/start")).json()["bank_title"], "Sums");
}

TEST_F(Lessons, EverythingIsThereAfterAStopOrAKill) {
    const std::string bank = server.upload("sums.gift", sums);
    const OpenedRoom running =
        server.open_room({{"game", "doors"}, {"bank", bank}, {"settings", {{"rules", "classic"}}}});
    const OpenedRoom ended = server.open_room({{"game", "doors"}, {"bank", "pack-et"}});
    server.control(running, "start");
    server.control(ended, "end");
    const auto everything = [&] {
        return Json({server.get_json("/api/v1/banks"), server.get_json("/api/v1/banks/" + bank),
                     server.get_json("/api/v1/rooms"), server.get_json(running.path()),
                     server.get_json(ended.path())});
    };
    const Json before = everything();

    server.kill();
    server.restart();
    EXPECT_EQ(everything(), before);
    server.restart();
    EXPECT_EQ(everything(), before);
    EXPECT_EQ(server.get_json(running.path())["settings"]["rules"], "classic");
}

TEST_F(Lessons, AnEmptyRoomHasEmptyReports) {
    const OpenedRoom room = server.open_room({{"game", "doors"}});

    const HttpReply csv = ada.get(room.path("/attempts.csv"));

    EXPECT_EQ(csv.header("content-type"), "text/csv; charset=utf-8");
    EXPECT_TRUE(csv.header("content-disposition").ends_with(room.code + ".csv\""));
    EXPECT_TRUE(csv.body.starts_with("\uFEFFpupil,question,answer,correct,try,ms,"));
    EXPECT_EQ(csv.body.find('\n'), csv.body.size() - 1);
    EXPECT_TRUE(
        ada.get(room.path("/attempts.csv?separator=semicolon")).body.starts_with("\uFEFFpupil;"));
    EXPECT_EQ(ada.get(room.path("/attempts.csv?separator=x")).verdict(), "400 bad_request");
    EXPECT_EQ(ada.get(room.path("/attempts")).body, "[]");
    EXPECT_EQ(ada.get(room.path("/summary")).body,
              R"({"questions":[],"skills":[],"misconceptions":[],"graphs":[]})");
}

} // namespace
} // namespace chalkade::test
