#include "common/core/text.hpp"
#include "tests/e2e/harness/server_under_test.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace chalkade::test {
namespace {

constexpr const char* password = "chalk and cheese";

class Accounts : public testing::Test {
protected:
    HttpReply set_up(const std::string& token, const char* name, const char* chosen = password) {
        return server.anonymous().post("/api/v1/setup",
                                       {{"token", token}, {"name", name}, {"password", chosen}});
    }

    HttpReply sign_in(const char* name, const char* typed = password) {
        return server.anonymous().post("/api/v1/session", {{"name", name}, {"password", typed}});
    }

    Caller browser(const HttpReply& welcome) const {
        const std::string cookie = welcome.header("set-cookie");
        return server.anonymous().with("cookie", "other=1; " + cookie.substr(0, cookie.find(';')));
    }

    std::string token_in(const Finished& printed) const {
        EXPECT_TRUE(printed.out.starts_with(link_start)) << printed.out << printed.err;
        return std::string(trim(printed.out.substr(link_start.size())));
    }

    ServerUnderTest server;
    std::string link_start = server.url() + "/teacher#setup=";
    std::string first_token = server.process().await_line(link_start);
};

TEST_F(Accounts, ThePrintedLinkMakesOneAccountAndSignsItIn) {
    EXPECT_EQ(server.anonymous().get("/api/v1/session").json(),
              Json({{"teacher", nullptr}, {"setup_needed", true}}));
    EXPECT_EQ(set_up("0000", "Ülle").verdict(), "403 bad_setup_token");
    EXPECT_EQ(set_up(first_token, "Ülle", "short").verdict(), "422 weak_password");
    EXPECT_EQ(set_up(first_token, "").verdict(), "422 bad_name");

    const HttpReply welcome = set_up(first_token, "Ülle");

    ASSERT_EQ(welcome.status, 201);
    EXPECT_TRUE(welcome.header("set-cookie").ends_with("; HttpOnly; SameSite=Strict"));
    EXPECT_EQ(
        browser(welcome).get("/api/v1/session").json(),
        Json({{"teacher", {{"name", "Ülle"}, {"administrator", true}}}, {"setup_needed", false}}));
    EXPECT_EQ(set_up(first_token, "Eve").verdict(), "403 bad_setup_token");
}

TEST_F(Accounts, ASignInOutlivesARestartUntilItSignsOut) {
    ASSERT_EQ(set_up(first_token, "Ülle").status, 201);
    const Caller signed_in = browser(sign_in("ülle"));

    server.restart();

    EXPECT_EQ(server.process().await_line(server.url() + "/teacher"), "");
    EXPECT_EQ(signed_in.get("/api/v1/rooms").status, 200);
    EXPECT_EQ(signed_in.call("DELETE", "/api/v1/session").status, 204);
    EXPECT_EQ(signed_in.get("/api/v1/rooms").verdict(), "401 sign_in_needed");
}

TEST_F(Accounts, WrongPasswordsLockNobodyOutAndLeaveNothingTypedInTheLog) {
    ASSERT_EQ(set_up(first_token, "Ülle").status, 201);

    for (int guess = 0; guess < 4; ++guess) {
        EXPECT_EQ(sign_in("Ülle", "a wrong guess").verdict(), "401 wrong_password");
    }
    EXPECT_EQ(sign_in("x\nerror: forged").verdict(), "401 wrong_password");

    EXPECT_EQ(sign_in("Ülle").status, 200);
    const std::string log = server.process().err();
    EXPECT_NE(log.find("A sign-in from 127.0.0.1 failed."), std::string::npos);
    for (const char* secret : {"forged", "Ülle", password, first_token.c_str()}) {
        EXPECT_EQ(log.find(secret), std::string::npos) << secret;
    }
}

TEST_F(Accounts, ALinkAddsAColleagueOrResetsAPassword) {
    const Caller before_reset = browser(set_up(first_token, "Ülle"));
    const std::string invitation = token_in(server.command({"teacher", "link"}));
    const std::string reset = token_in(server.command({"teacher", "link", "--teacher", "Ülle"}));

    EXPECT_EQ(set_up(invitation, "Ülle").verdict(), "409 name_taken");
    EXPECT_EQ(set_up(invitation, "Bo").status, 201);
    EXPECT_EQ(set_up(reset, "Ülle", "a new password").status, 201);

    EXPECT_EQ(sign_in("Ülle").status, 401);
    EXPECT_EQ(sign_in("Ülle", "a new password").status, 200);
    EXPECT_EQ(before_reset.get("/api/v1/rooms").status, 401);
}

TEST_F(Accounts, ARevokedTokenStopsWorkingAtOnce) {
    const std::string second = server.create_token("Ada");
    const Caller bo = server.bearer(server.create_token("Bo"));

    EXPECT_EQ(server.command({"token", "revoke", "--token", second}).status, 0);
    EXPECT_EQ(server.bearer(second).get("/api/v1/rooms").status, 401);
    EXPECT_EQ(server.teacher().get("/api/v1/rooms").status, 200);
    EXPECT_EQ(server.command({"token", "revoke", "--token", second}).status, 1);

    EXPECT_EQ(server.command({"token", "revoke", "--teacher", "Ada"}).out, "Tokens revoked: 1\n");
    EXPECT_EQ(server.teacher().get("/api/v1/rooms").status, 401);
    EXPECT_EQ(bo.get("/api/v1/rooms").status, 200);
}

TEST_F(Accounts, AnAdministratorAddsATeacherAndResetsTheirPassword) {
    const Caller head = browser(set_up(first_token, "Ülle"));
    const auto token_of = [](const HttpReply& made) {
        const std::string path = made.json()["path"];
        EXPECT_TRUE(path.starts_with("/teacher#setup="));
        return path.substr(path.find('=') + 1);
    };
    EXPECT_EQ(head.post("/api/v1/teachers", {{"name", "ülle"}}).verdict(), "409 name_taken");
    EXPECT_EQ(head.post("/api/v1/teachers", {{"name", " "}}).verdict(), "422 bad_name");

    const HttpReply added = head.post("/api/v1/teachers", {{"name", "Bo"}});
    const HttpReply welcome = set_up(token_of(added), "Bo");
    EXPECT_EQ(added.json()["teacher"]["has_password"], false);
    EXPECT_EQ(welcome.json()["teacher"], Json({{"name", "Bo"}, {"administrator", false}}));

    const std::string link =
        "/api/v1/teachers/" + added.json()["teacher"]["id"].get<std::string>() + "/link";
    const std::string replaced = token_of(head.post(link));
    const std::string newest = token_of(head.post(link));
    EXPECT_EQ(set_up(replaced, "Bo").verdict(), "403 bad_setup_token");
    EXPECT_EQ(set_up(newest, "Bo", "a new password").status, 201);
    EXPECT_EQ(browser(welcome).get("/api/v1/rooms").status, 401);
    EXPECT_EQ(head.post("/api/v1/teachers/99/link").verdict(), "404 no_such_teacher");
    EXPECT_EQ(head.post("/api/v1/teachers/1x/link").verdict(), "404 no_such_teacher");
    EXPECT_EQ(server.process().err().find(newest), std::string::npos);
}

TEST_F(Accounts, OnlyAnAdministratorAdministersAndOneAlwaysRemains) {
    const Caller ada = server.teacher();
    const Caller bo = server.bearer(server.create_token("Bo"));
    const auto set_role = [](const Caller& caller, const std::string& id, bool role) {
        return caller.call("PATCH", "/api/v1/teachers/" + id, Json{{"administrator", role}}.dump())
            .verdict();
    };
    const std::string refused = "403 administrator_needed";
    EXPECT_EQ(bo.get("/api/v1/teachers").verdict(), refused);
    EXPECT_EQ(bo.post("/api/v1/teachers", {{"name", "Cy"}}).verdict(), refused);
    EXPECT_EQ(bo.post("/api/v1/teachers/1/link").verdict(), refused);
    EXPECT_EQ(bo.call("PATCH", "/api/v1/school", R"({"retention_days": 30})").verdict(), refused);
    EXPECT_EQ(set_role(bo, "2", true), refused);
    EXPECT_EQ(set_role(ada, "1", false), "409 last_administrator");

    EXPECT_EQ(set_role(ada, "2", true), "200");
    EXPECT_EQ(set_role(bo, "1", false), "200");
    EXPECT_EQ(ada.get("/api/v1/teachers").verdict(), refused);

    EXPECT_EQ(server.command({"teacher", "promote", "--teacher", "Nobody"}).status, 1);
    EXPECT_EQ(server.command({"teacher", "promote", "--teacher", "ada"}).status, 0);
    EXPECT_EQ(server.get_json("/api/v1/teachers")[0], Json({{"id", "1"},
                                                            {"name", "Ada"},
                                                            {"administrator", true},
                                                            {"has_password", false},
                                                            {"you", true}}));
}

TEST(Trust, AnotherSitesNameOrPageIsRefused) {
    const ServerUnderTest server;
    const auto verdict = [&](const char* header, const std::string& value) {
        return server.teacher().with(header, value).get("/api/v1/rooms").verdict();
    };

    EXPECT_EQ(verdict("host", "localhost:8080"), "200");
    EXPECT_EQ(verdict("host", "other.example"), "403 bad_host");
    EXPECT_EQ(verdict("host", "localhost.other.example"), "403 bad_host");
    EXPECT_EQ(verdict("origin", server.url()), "200");
    EXPECT_EQ(verdict("origin", "http://other.example"), "403 bad_origin");
    EXPECT_EQ(verdict("origin", "http://127.0.0.1:1"), "403 bad_origin");
    EXPECT_EQ(verdict("origin", "null"), "403 bad_origin");
}

TEST(Trust, AnUnconfiguredProxyCarriesPupilsButNotTeachers) {
    const ServerUnderTest server;
    const Caller forwarded = server.teacher().with("x-forwarded-for", "192.0.2.7");

    EXPECT_EQ(forwarded.get("/api/v1/rooms").verdict(), "403 untrusted_network");
    EXPECT_EQ(forwarded.get("/teacher").status, 403);
    EXPECT_EQ(forwarded.get("/check").status, 200);
    // The sanitizers' build has no browser client, and says so to everybody alike.
    EXPECT_EQ(forwarded.get("/").body, server.anonymous().get("/").body);
}

TEST(Trust, AConfiguredTlsProxyCarriesTeachersWithASecureCookie) {
    ServerUnderTest server("[proxy]\naddresses = ['127.0.0.1']\n"
                           "public_url = 'https://Games.example:443/'\n");
    const std::string token = server.process().await_line("https://games.example/teacher#setup=");
    const Caller plain = server.anonymous()
                             .with("host", "games.example")
                             .with("origin", "https://games.example")
                             .with("x-forwarded-for", "192.0.2.7");
    const Json form = {{"token", token}, {"name", "Ülle"}, {"password", password}};

    EXPECT_EQ(plain.post("/api/v1/setup", form).verdict(), "403 untrusted_network");
    const HttpReply welcome = plain.with("x-forwarded-proto", "https").post("/api/v1/setup", form);

    EXPECT_EQ(welcome.status, 201);
    EXPECT_TRUE(welcome.header("set-cookie").ends_with("; Secure"));
}

TEST(Trust, OpeningTheTeachersRoutesGivesAWarning) {
    ServerUnderTest server("[teachers]\nopen_to_network = true\n");

    EXPECT_EQ(server.teacher().with("x-forwarded-for", "192.0.2.7").get("/api/v1/rooms").status,
              200);
    EXPECT_NE(server.process().err().find("warning: teachers.open_to_network"), std::string::npos);
}

} // namespace
} // namespace chalkade::test
