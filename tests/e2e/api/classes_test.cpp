#include "common/wire/entrance.hpp"
#include "tests/e2e/harness/server_under_test.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <tuple>

namespace chalkade::test {
namespace {

class ASchool : public testing::Test {
protected:
    HttpReply send(const char* method, const std::string& path, const Json& body) const {
        return ada.call(method, path, body.dump());
    }

    static std::string path_of(const std::string& kind, const Json& made) {
        return "/api/v1/" + kind + "/" + made["id"].get<std::string>();
    }

    HttpReply save_lesson(const Json& given) const {
        return ada.post("/api/v1/lessons",
                        {{"title", "Lines"}, {"class", made["id"]}, {"steps", given}});
    }

    ServerUnderTest server;
    Caller ada = server.teacher();
    Json made =
        ada.post("/api/v1/classes", {{"name", " 2  B "}, {"pupils", {"Uku", "Anna"}}}).json();
    std::string class_path = path_of("classes", made);
    std::string uku_path = path_of("pupils", made["pupils"][1]);
    Json steps = Json::parse(R"([{"game": "doors", "bank": "pack-et"},
                                 {"game": "quiz", "settings": {"pace": "retry"}}])");
};

TEST_F(ASchool, AClassStartsQuietAndKeepsItsChanges) {
    EXPECT_EQ(made["name"], "2 B");
    EXPECT_EQ(made["sound"], false);
    EXPECT_EQ(
        std::ranges::count(password_pictures, made["pupils"][0]["picture"].get<std::string>()), 1);

    EXPECT_EQ(send("PATCH", class_path, {{"language", "et"}, {"pictures", true}}).status, 200);
    EXPECT_EQ(
        send("PATCH", uku_path, {{"name", "UKU"}, {"picture", "owl"}, {"no_clock", true}}).status,
        200);
    EXPECT_EQ(send("POST", class_path + "/pupils", {{"pupils", {"'); --"}}}).status, 201);
    server.restart();

    const Json found = server.get_json(class_path);
    EXPECT_EQ(found["language"], "et");
    EXPECT_EQ(found["pictures"], true);
    EXPECT_EQ(found["pupils"][0]["name"], "'); --");
    EXPECT_EQ(found["pupils"][2], Json({{"id", made["pupils"][1]["id"]},
                                        {"name", "UKU"},
                                        {"picture", "owl"},
                                        {"read_aloud", false},
                                        {"no_clock", true},
                                        {"large_text", false}}));
    EXPECT_EQ(server.get_json("/api/v1/classes")[0]["pupil_count"], 3);
    const Json preview =
        ada.call("POST", "/api/v1/roster-preview?class=" + made["id"].get<std::string>(),
                 "Uku\nMari Kask\nEve Saar")
            .json();
    EXPECT_EQ(preview["pupils"][0]["doubt"], "in_class");
    EXPECT_EQ(preview["pupils"][1],
              Json({{"listed", "Mari Kask"}, {"name", "Mari"}, {"doubt", nullptr}}));
}

TEST_F(ASchool, BadInputIsNamedAndChangesNothing) {
    const std::string classes = "/api/v1/classes";
    const std::string pupils = class_path + "/pupils";
    const std::vector<std::tuple<const char*, std::string, Json, const char*>> cases = {
        {"POST", classes, {{"name", " "}}, "422 bad_title"},
        {"POST", classes, {{"name", std::string(81, 'x')}}, "422 bad_title"},
        {"POST", classes, {{"pupils", {"Uku"}}}, "400 bad_request"},
        {"POST", classes, {{"name", "3A"}, {"pupils", {"Eve", "eve"}}}, "409 name_taken"},
        {"POST", pupils, {{"pupils", {"Eve", "anna"}}}, "409 name_taken"},
        {"POST", pupils, {{"pupils", {std::string(25, 'x')}}}, "422 bad_name"},
        {"POST", pupils, {{"pupils", {7}}}, "400 bad_request"},
        {"POST", pupils, {{"pupils", Json::array()}}, "422 bad_roster"},
        {"POST", pupils, {{"pupils", std::vector<std::string>(499, "x")}}, "413 too_many_pupils"},
        {"PATCH", class_path, {{"name", "3A"}, {"language", "fi"}}, "400 bad_request"},
        {"PATCH", class_path, {{"sound", "on"}}, "400 bad_request"},
        {"PATCH", uku_path, {{"name", "ANNA"}}, "409 name_taken"},
        {"PATCH", uku_path, {{"name", "Eve"}, {"picture", "cow"}}, "422 bad_picture"},
        {"PATCH", "/api/v1/school", {{"retention_days", 29}}, "422 bad_retention"},
        {"PATCH", "/api/v1/school", {{"retention_days", "30"}}, "422 bad_retention"},
    };
    for (const auto& [method, path, body, verdict] : cases) {
        EXPECT_EQ(send(method, path, body).verdict(), verdict) << body;
    }

    EXPECT_EQ(server.get_json(classes).size(), 1U);
    EXPECT_EQ(server.get_json(class_path), made);
    EXPECT_EQ(server.get_json("/api/v1/school"), Json({{"retention_days", nullptr}}));
}

TEST_F(ASchool, ALessonIsSavedCopiedAndOutlivesItsClass) {
    const Json lesson = save_lesson(steps).json();
    const std::string path = path_of("lessons", lesson);
    const Json copy =
        ada.post("/api/v1/lessons", {{"copy_of", lesson["id"]}, {"title", "For 3A"}}).json();
    EXPECT_EQ(lesson["class"], made["id"]);
    EXPECT_EQ(copy["class"], nullptr);

    steps.erase(1);
    EXPECT_EQ(
        send("PUT", path, {{"title", "Short"}, {"class", made["id"]}, {"steps", steps}}).status,
        200);
    EXPECT_EQ(ada.call("DELETE", class_path).status, 204);

    EXPECT_EQ(server.get_json(path)["steps"], steps);
    EXPECT_EQ(server.get_json(path)["class"], nullptr);
    EXPECT_EQ(ada.call("DELETE", path).status, 204);
    EXPECT_EQ(server.get_json("/api/v1/lessons"), Json::array({copy}));
    EXPECT_EQ(copy["steps"], lesson["steps"]);
}

TEST_F(ASchool, ALessonWithABadStepSaysWhichOne) {
    const auto verdict = [&](const Json& second) {
        const HttpReply reply = save_lesson({steps[0], second});
        EXPECT_NE(reply.body.find("Step 2: "), std::string::npos) << reply.body;
        return reply.verdict();
    };

    EXPECT_EQ(verdict({{"game", "chess"}}), "422 unknown_game");
    EXPECT_EQ(verdict({{"game", "quiz"}, {"settings", {{"questions", 51}}}}), "422 bad_setting");
    EXPECT_EQ(verdict({{"game", "doors"}, {"bank", "gone"}}), "404 no_such_bank");
    EXPECT_EQ(verdict({{"game", "doors"}, {"colour", "red"}}), "400 bad_request");
    EXPECT_EQ(verdict("doors"), "400 bad_request");
    EXPECT_EQ(save_lesson(Json::array()).verdict(), "422 bad_lesson");
    EXPECT_EQ(save_lesson(std::vector<Json>(21, steps[0])).verdict(), "413 too_many_steps");
}

TEST_F(ASchool, EvenAnAdministratorFindsNothingOfAnotherTeachers) {
    const Json lesson = save_lesson(steps).json();
    const std::string lesson_path = path_of("lessons", lesson);
    const OpenedRoom room = server.open_room({{"game", "doors"}});
    server.control(room, "end");
    const Caller bo = server.bearer(server.create_token("Bo"));
    ASSERT_EQ(server.command({"teacher", "promote", "--teacher", "Bo"}).status, 0);
    const Json none = Json::object();
    const std::vector<std::tuple<const char*, std::string, Json, std::string>> cases = {
        {"GET", class_path, none, "class"},
        {"PATCH", class_path, {{"sound", true}}, "class"},
        {"DELETE", class_path, none, "class"},
        {"POST", class_path + "/pupils", {{"pupils", {"Eve"}}}, "class"},
        {"POST", "/api/v1/roster-preview?class=" + made["id"].get<std::string>(), "Uku", "class"},
        {"PATCH", uku_path, {{"name", "Eve"}}, "pupil"},
        {"GET", uku_path + "/export", none, "pupil"},
        {"DELETE", uku_path, none, "pupil"},
        {"DELETE", room.path(), none, "room"},
        {"GET", lesson_path, none, "lesson"},
        {"PUT", lesson_path, {{"title", "Mine"}, {"steps", steps}}, "lesson"},
        {"DELETE", lesson_path, none, "lesson"},
        {"POST", "/api/v1/lessons", {{"title", "Mine"}, {"copy_of", lesson["id"]}}, "lesson"},
        {"POST",
         "/api/v1/lessons",
         {{"title", "Mine"}, {"class", made["id"]}, {"steps", steps}},
         "class"},
    };
    for (const auto& [method, path, body, missing] : cases) {
        EXPECT_EQ(bo.call(method, path, body.dump()).verdict(), "404 no_such_" + missing)
            << method << path;
        EXPECT_EQ(server.anonymous().call(method, path).verdict(), "401 sign_in_needed");
    }

    EXPECT_EQ(bo.get("/api/v1/classes").json(), Json::array());
    EXPECT_EQ(bo.get("/api/v1/lessons").json(), Json::array());
    EXPECT_EQ(server.get_json(class_path), made);
    EXPECT_EQ(server.get_json(lesson_path), lesson);
    EXPECT_EQ(ada.get(room.path()).status, 200);
}

} // namespace
} // namespace chalkade::test
