#include "server/api/routes.hpp"
#include "server/files/files.hpp"
#include "tests/e2e/harness/server_under_test.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <map>
#include <set>
#include <sstream>

namespace chalkade::test {
namespace {

const Headers upgrade = {{"connection", "Upgrade"},
                         {"upgrade", "websocket"},
                         {"sec-websocket-version", "13"},
                         {"sec-websocket-key", "dGhlIHNhbXBsZSBub25jZQ=="}};

bool holds(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

/// "get /healthz" for each operation under `paths`.
std::set<std::string> documented_routes() {
    std::istringstream lines(*read_file(source_folder() / "docs" / "openapi.yaml"));
    std::set<std::string> found;
    std::string path;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("  /")) {
            path = line.substr(2, line.size() - 3);
        }
        for (const std::string method : {"get", "post", "put", "patch", "delete"}) {
            if (line == "    " + method + ":") {
                found.insert(method + " " + path);
            }
        }
    }
    return found;
}

TEST(OpenApi, DescribesExactlyTheRoutesThatAreServed) {
    std::set<std::string> served;
    for (const api::Route& route : api::routes()) {
        served.insert(net::to_lower_ascii(route.method) + " " + std::string(route.path));
    }

    EXPECT_EQ(documented_routes(), served);
}

class Http : public testing::Test {
protected:
    Headers upload_headers(const std::string& length) const {
        return server.teacher()
            .with("content-length", length)
            .with("expect", "100-continue")
            .headers;
    }

    ServerUnderTest server;
    LoopbackConnection connection{server.port()};
};

TEST_F(Http, EveryApiRouteButSigningInNeedsATeacher) {
    for (const api::Route& route : api::routes()) {
        const bool signs_in = route.path == "/api/v1/session" || route.path == "/api/v1/setup";
        if (route.path.starts_with("/api/") && !signs_in) {
            EXPECT_EQ(server.anonymous().call(route.method, route.path).verdict(),
                      "401 sign_in_needed");
            EXPECT_EQ(server.bearer("0000").call(route.method, route.path).status, 401);
        }
    }
}

TEST_F(Http, EveryRouteThatNamesAThingHidesItFromAnotherTeacher) {
    const Caller ada = server.teacher();
    const Json group = ada.post("/api/v1/classes", {{"name", "2B"}, {"pupils", {"Uku"}}}).json();
    const Json steps = Json::array({Json{{"game", "doors"}}});
    const Json lesson = ada.post("/api/v1/lessons", {{"title", "Sums"}, {"steps", steps}}).json();
    const std::string pupil = group["pupils"][0]["id"];
    const std::map<std::string, std::string> own{
        {"banks", server.upload("sums.txt", "2 + 2? {~3 =4}")},
        {"classes", group["id"]},
        {"lessons", lesson["id"]},
        {"pupils", pupil},
        {"rooms", server.open_room({{"game", "doors"}, {"class", group["id"]}}).id}};
    const Caller other = server.bearer(server.create_token("Bo"));

    std::size_t tried = 0;
    for (const api::Route& route : api::routes()) {
        const std::string pattern(route.path);
        for (const auto& [kind, id] : own) {
            const std::string head = "/api/v1/" + kind + "/";
            if (!pattern.starts_with(head + "{id}")) {
                continue;
            }
            std::string path = head + id + pattern.substr(pattern.find('}') + 1);
            if (const std::size_t open = path.find('{'); open != std::string::npos) {
                path.replace(open, path.find('}') + 1 - open, pupil);
            }
            // These two read their request first.
            path += pattern.ends_with("/replay") ? "?step=0" : "";
            const char* body = pattern.ends_with("/pupils") ? R"({"pupils": ["Liis"]})" : "{}";
            const HttpReply reply = other.call(route.method, path, body);
            EXPECT_EQ(reply.status, 404) << route.method << " " << pattern << " " << reply.body;
            ++tried;
        }
    }
    EXPECT_GT(tried, 40U);
    EXPECT_EQ(server.get_json("/api/v1/classes")[0]["pupil_count"], 1);
}

TEST_F(Http, OneConnectionCarriesManyRequests) {
    connection.send_request("HEAD", "/healthz");
    connection.send_request("GET", "/nothing");
    connection.send_request("PUT", "/api/v1/rooms");
    connection.send_request("GET", "/healthz");

    EXPECT_EQ(connection.read_head().header("content-length"), "3");
    EXPECT_EQ(connection.read_reply().verdict(), "404 not_found");
    EXPECT_EQ(connection.read_reply().header("allow"), "GET, POST");
    EXPECT_EQ(connection.read_reply().body, "ok\n");
}

TEST_F(Http, AnUploadThatAsksIsToldToContinue) {
    const std::string file = "2 + 2? {~3 =4}\n";

    connection.send_request("POST", "/api/v1/banks", upload_headers(std::to_string(file.size())));
    EXPECT_EQ(connection.read_head().status, 100);
    connection.send(file);

    EXPECT_EQ(connection.read_reply().status, 201);
}

TEST_F(Http, AnOversizedUploadIsRefusedBeforeItIsSent) {
    connection.send_request("POST", "/api/v1/banks", upload_headers("20971521"));

    const HttpReply reply = connection.read_reply();

    EXPECT_EQ(reply.verdict(), "413 too_large");
    EXPECT_TRUE(holds(reply.body, "20 MB"));
}

TEST_F(Http, AClientThatSendsItAnywayStillGetsTheRefusal) {
    const std::string large(21 * limits::megabyte, 'x');

    EXPECT_EQ(server.teacher().call("POST", "/api/v1/banks", large).verdict(), "413 too_large");
}

TEST_F(Http, AStrangersUploadIsNeverInvited) {
    Headers headers = upload_headers("1000000");
    headers.erase("authorization");

    connection.send_request("POST", "/api/v1/banks", headers);

    EXPECT_EQ(connection.read_reply().verdict(), "401 sign_in_needed");
}

TEST_F(Http, OtherBodiesAndHeadersAreSmall) {
    const std::string large(17 * limits::kilobyte, 'x');
    const Caller chunked = server.anonymous().with("transfer-encoding", "chunked");

    EXPECT_TRUE(holds(server.anonymous().call("POST", "/api/v1/session", large).body, "16 KB"));
    EXPECT_EQ(chunked.call("POST", "/api/v1/session", "4400\r\n" + large + "\r\n0\r\n\r\n").status,
              413);
    EXPECT_EQ(server.anonymous().with("padding", large).get("/").verdict(), "431 too_large");
}

TEST_F(Http, WhatIsNotHttpIsRefusedAndTheServerGoesOn) {
    connection.send("\x16\x03\x01 hello\r\n\r\n");

    EXPECT_EQ(connection.read_reply().verdict(), "400 bad_request");
    EXPECT_EQ(server.anonymous().get("/healthz").status, 200);
}

TEST_F(Http, TheConsoleIsServedUnderAPolicyAndNothingBesideIt) {
    const Caller browser = server.anonymous();
    const HttpReply page = browser.get("/teacher");
    const HttpReply script = browser.get("/teacher/console.js");

    EXPECT_EQ(page.header("content-type"), "text/html; charset=utf-8");
    EXPECT_TRUE(page.header("content-security-policy").starts_with("default-src 'self';"));
    EXPECT_EQ(script.header("content-type"), "text/javascript; charset=utf-8");
    EXPECT_EQ(
        browser.with("if-none-match", script.header("etag")).get("/teacher/console.js").status,
        304);
    for (const std::string name : {"../packs/en.bank", "..%2Fpacks%2Fen.bank", "..", "lost.js"}) {
        EXPECT_EQ(browser.get("/teacher/" + name).verdict(), "404 not_found") << name;
    }
}

TEST_F(Http, TheSocketTakesOnlyAWebSocketFromOurOwnPages) {
    const Caller pupil{server.port(), upgrade};

    EXPECT_EQ(pupil.with("origin", server.url()).get("/socket/123456").status, 101);
    EXPECT_EQ(pupil.with("origin", "http://other.example").get("/socket/123456").verdict(),
              "403 bad_origin");
    EXPECT_EQ(server.anonymous().get("/socket/123456").verdict(), "426 not_a_socket");
}

} // namespace
} // namespace chalkade::test
