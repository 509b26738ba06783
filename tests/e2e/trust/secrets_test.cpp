// What a pupil's keys, another site's page and the log can get at.
#include "server/api/routes.hpp"
#include "tests/e2e/trust/school.hpp"

#include <csignal>
#include <ctime>

namespace chalkade::test {
namespace {

using namespace std::string_literals;

/// With `argument` in the place of each `{name}`.
std::string path_of(const api::Route& route, const std::string& argument) {
    std::string path(route.path);
    for (auto open = path.find('{'); open != std::string::npos; open = path.find('{')) {
        path.replace(open, path.find('}') + 1 - open, argument);
    }
    return path;
}

class Secrecy : public School {
protected:
    Json make_class() const {
        return ada
            .post(
                "/api/v1/classes",
                {{"name", "2.b"}, {"pictures", true}, {"pupils", {"Kärt Rebane", "Joosep Toots"}}})
            .json();
    }

    OpenedRoom homework_for(const Json& group) const {
        const std::time_t tomorrow = std::time(nullptr) + 86'400;
        std::string deadline(40, ' ');
        deadline.resize(
            std::strftime(deadline.data(), deadline.size(), "%FT%TZ", std::gmtime(&tomorrow)));
        return running_room({{"class", group["id"]}, {"deadline", deadline}});
    }

    std::string pass_to(const OpenedRoom& homework) const {
        const std::string path = ada.post(homework.path("/links")).json()[0]["path"];
        return path.substr(path.find('=') + 1);
    }

    std::string projector_of(const OpenedRoom& room) const {
        return ada.post(room.path("/projector")).json()["token"];
    }
};

TEST_F(Secrecy, NoKeyThatAPupilCanHoldOpensATeachersRoute) {
    const OpenedRoom room = homework_for(make_class());
    const std::string pass = pass_to(room);
    const std::string seat = join(room.code, {.pass = pass}).token();
    ASSERT_FALSE(seat.empty());

    for (const std::string& key : {seat, pass, projector_of(room), room.code, room.id}) {
        const Caller by_cookie = server.anonymous().with("cookie", "chalkade_sign_in=" + key);
        for (const api::Route& route : api::routes()) {
            if (route.access == api::Access::teacher) {
                const std::string path = path_of(route, room.id);
                EXPECT_EQ(server.bearer(key).call(route.method, path).status, 401) << route.path;
                EXPECT_EQ(by_cookie.call(route.method, path).status, 401) << route.path;
            }
        }
        const Json form = {{"token", key}, {"name", "Mallory"}, {"password", password}};
        EXPECT_EQ(server.anonymous().post("/api/v1/setup", form).verdict(), "403 bad_setup_token");
    }
    EXPECT_EQ(server.bearer(seat).get("/projector/view").status, 401);
}

TEST_F(Secrecy, AnotherSitesFormIsRefusedOnEveryRouteEvenWithTheTeachersCookie) {
    const OpenedRoom room = running_room();
    const Caller browser =
        server.anonymous().with("cookie", set_up()).with("content-type", "text/plain");

    for (const api::Route& route : api::routes()) {
        if (route.access == api::Access::anyone && route.method == "GET") {
            continue;
        }
        // SameSite doesn't tell ports apart, so a page on another port gets the cookie sent.
        for (const char* origin : {"http://other.example", "http://127.0.0.1:1", "null"}) {
            const HttpReply reply =
                browser.with("origin", origin).call(route.method, path_of(route, room.id), "{}");
            EXPECT_EQ(reply.status, 403) << route.path << " from " << origin;
            EXPECT_EQ(reply.header("access-control-allow-origin"), "");
        }
    }

    EXPECT_EQ(browser.with("origin", server.url()).get(room.path()).json()["state"], "running");
}

TEST_F(Secrecy, EveryResponseHasAPolicyThatAllowsNoInlineScriptAndNoForeignFrame) {
    for (const api::Route& route : api::routes()) {
        for (const Caller& caller : {ada, ada.with("host", "other.example")}) {
            const HttpReply reply = caller.get(path_of(route, "index.html"));
            const std::string policy = reply.header("content-security-policy");

            EXPECT_TRUE(policy.starts_with("default-src 'self';") ||
                        policy.starts_with("default-src 'none';"))
                << route.path;
            EXPECT_NE(policy.find("frame-ancestors '"), std::string::npos) << route.path;
            EXPECT_EQ(policy.find("'unsafe-"), std::string::npos) << route.path;
            EXPECT_EQ(reply.header("x-content-type-options"), "nosniff") << route.path;
        }
    }
}

TEST_F(Secrecy, NoSpellingOfAPathLeadsOutOfAPagesFolder) {
    const std::string database = server.data_folder() / "chalkade.db";
    ASSERT_EQ(ada.get("/teacher/index.html").status, 200);

    for (const char* folder : {"/teacher/", "/check/", "/projector/", "/pictures/", "/client/"}) {
        for (const std::string& name :
             {"../console/index.html"s, "../index.html"s, "%2e%2e%2findex.html"s,
              "%252e%252e/index.html"s, "..\\console\\index.html"s, "%c0%ae%c0%ae/index.html"s,
              "index.html%00.png"s, "index.html\0.png"s, "./index.html"s, database,
              "../../../../../../.." + database}) {
            const int status = ada.get(folder + name).status;
            EXPECT_TRUE(status == 404 || status == 400) << folder << name << " gave " << status;
        }
    }
}

TEST_F(Secrecy, TheVerboseLogOfALessonWithItsErrorsHoldsNoKeyAndNoName) {
    start_again({}, {"--verbose"});
    const std::string link = second_run->await_line("#setup=");
    const std::string cookie = set_up(link);
    const Json group = make_class();
    const Json first = group["pupils"][0];
    const OpenedRoom lesson = running_room({{"class", group["id"]}});
    const OpenedRoom homework = homework_for(group);
    const OpenedRoom open = running_room();
    const std::string pass = pass_to(homework);
    const std::string projector = projector_of(lesson);
    answer(join(lesson.code, {.name = first["name"], .picture = first["picture"]}));
    answer(join(homework.code, {.pass = pass}));
    answer(join(open.code, {"Teele Raja"}));
    std::vector<std::string> secrets{link,     cookie.substr(cookie.find('=') + 1),
                                     password, server.token(),
                                     pass,     projector,
                                     "Rebane", "rebane",
                                     "Toots",  "toots",
                                     "Teele",  "teele",
                                     "Kiir",   "wrong-key"};
    for (const Session& pupil : pupils) {
        secrets.push_back(pupil.token());
    }

    EXPECT_EQ(join(lesson.code, {"Kiir"}).failure().code, "not_on_roster");
    EXPECT_EQ(join(lesson.code, {.name = first["name"], .picture = "wrong-key"}).failure().code,
              "wrong_picture");
    EXPECT_EQ(join(homework.code, {.pass = "wrong-key"}).failure().code, "bad_link");
    EXPECT_EQ(join(open.code, {"Teele Raja", "wrong-key"}).failure().code, "name_taken");
    EXPECT_EQ(join("000000", {"Kiir"}).failure().code, "wrong_code");
    EXPECT_EQ(server.bearer(projector).get("/projector/view").status, 200);
    server.anonymous().get("/join/" + homework.code + "?name=Kiir&pass=" + pass);
    server.anonymous().post("/api/v1/session", {{"name", "Kiir"}, {"password", "wrong-key"}});
    for (const api::Route& route : api::routes()) {
        for (const std::string& argument : {"Kiir"s, lesson.id, first["id"].get<std::string>()}) {
            const std::string path = path_of(route, argument) + "?name=Kiir";
            server.bearer("wrong-key").call(route.method, path);
            for (const char* body : {R"({"name": "Teele Raja"})", R"({"Kiir": )", "Kiir"}) {
                // What deletes would leave the later routes nothing to name.
                ada.call(route.method == "DELETE" ? "GET" : route.method, path, body);
                if (route.method == "GET" || route.method == "DELETE") {
                    break;
                }
            }
        }
    }
    EXPECT_LT(ada.call("DELETE", "/api/v1/pupils/" + first["id"].get<std::string>()).status, 300);
    pupils.clear();
    sockets.poll();
    second_run->signal(SIGTERM);
    ASSERT_EQ(second_run->wait(), 0);

    const std::string log = second_run->err();
    EXPECT_NE(log.find("GET /projector/view 200"), std::string::npos);
    for (const std::string& secret : secrets) {
        EXPECT_EQ(log.find(secret), std::string::npos) << secret;
    }
}

} // namespace
} // namespace chalkade::test
