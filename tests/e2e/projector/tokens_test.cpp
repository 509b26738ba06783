#include "server/api/routes.hpp"
#include "server/files/files.hpp"
#include "server/net/event_loop.hpp"
#include "server/store/database.hpp"
#include "server/store/projector_tokens.hpp"
#include "tests/e2e/projector/projected_room.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <string>

namespace chalkade::test {
namespace {

class ProjectorToken : public ProjectedRoom {
protected:
    ProjectorToken() { open("doors", "", Json::object()); }
};

TEST_F(ProjectorToken, OnlyTheRoomsTeacherReachesItsRoutes) {
    const Caller other = server.bearer(server.create_token("Bea"));
    for (const char* method : {"GET", "POST", "DELETE"}) {
        const std::string path = room.path("/projector");
        EXPECT_EQ(server.anonymous().call(method, path).verdict(), "401 sign_in_needed");
        EXPECT_EQ(other.call(method, path).verdict(), "404 no_such_room");
    }
    EXPECT_EQ(view().verdict(), "200");
}

TEST_F(ProjectorToken, ItOpensTheViewAndNoOtherRoute) {
    const Json made = server.teacher().post(room.path("/projector")).json();
    EXPECT_EQ(made["path"], "/projector#" + made["token"].get<std::string>());
    EXPECT_NE(made["token"], token);
    EXPECT_EQ(view().json()["joining"]["code"], room.code);

    for (const api::Route& route : api::routes()) {
        std::string path(route.path);
        if (const auto at = path.find("{id}"); at != std::string::npos) {
            path.replace(at, 4, room.id);
        }
        if (route.access == api::Access::teacher) {
            EXPECT_EQ(server.bearer(token).call(route.method, path).verdict(), "401 sign_in_needed")
                << route.path;
        }
    }
    for (const Caller& caller : {server.anonymous(), server.teacher(), server.bearer(room.id)}) {
        EXPECT_EQ(caller.get("/projector/view").verdict(), "401 bad_projector_token");
    }
}

TEST_F(ProjectorToken, ItOutlivesARestartButNotItsWithdrawal) {
    const std::string second = make_token();
    const OpenedRoom first_room = room;
    const std::string first = token;
    open("doors", "", Json::object());
    server.restart();
    EXPECT_EQ(server.bearer(first).get("/projector/view").verdict(), "200");

    EXPECT_EQ(server.teacher().call("DELETE", first_room.path("/projector")).verdict(), "204");

    EXPECT_EQ(server.bearer(first).get("/projector/view").verdict(), "401 bad_projector_token");
    EXPECT_EQ(server.bearer(second).get("/projector/view").verdict(), "401 bad_projector_token");
    EXPECT_EQ(view().verdict(), "200");
}

TEST_F(ProjectorToken, ItIsStoredHashedAndLastsADay) {
    constexpr UnixMillis hour = UnixMillis{60} * 60 * 1000;
    ASSERT_EQ(server.stop(), 0);
    const auto file = server.data_folder() / "chalkade.db";
    EXPECT_EQ(read_file(file)->find(token), std::string::npos);

    const auto database = store::Database::open(file);
    store::ProjectorTokens tokens(**database);
    EXPECT_EQ(tokens.find(token, net::wall_now() + 23 * hour)->id, room.id);
    EXPECT_EQ(tokens.find(token, net::wall_now() + 24 * hour).error().code, "bad_projector_token");
}

TEST_F(ProjectorToken, ItsPageIsServedUnderTheConsolesPolicyAndNothingBesideIt) {
    const HttpReply page = server.anonymous().get("/projector");

    EXPECT_NE(page.body.find("/projector/projector.js"), std::string::npos);
    EXPECT_EQ(page.header("content-security-policy"),
              server.anonymous().get("/teacher").header("content-security-policy"));
    EXPECT_EQ(server.anonymous().get("/projector/projector.js").status, 200);
    EXPECT_EQ(server.anonymous().get("/projector/console.js").verdict(), "404 not_found");
    EXPECT_EQ(server.anonymous().get("/projector/..").verdict(), "404 not_found");
}

TEST_F(ProjectorToken, ALockedOrEndedRoomGivesNoCode) {
    server.teacher().call("PATCH", room.path(), R"({"locked": true})");
    EXPECT_EQ(view().json()["joining"], nullptr);
    server.teacher().call("PATCH", room.path(), R"({"locked": false})");
    EXPECT_EQ(view().json()["joining"]["code"], room.code);
    server.control(room, "end");
    EXPECT_EQ(view().json()["joining"], nullptr);
    EXPECT_EQ(screen()["type"], "ended");
}

} // namespace
} // namespace chalkade::test
