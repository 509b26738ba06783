// What the real server's files hold of a pupil, before and after erasing.
#include "client/link/session.hpp"
#include "client/platform/sockets/sockets.hpp"
#include "server/files/files.hpp"
#include "server/store/sqlite_connection.hpp"
#include "tests/e2e/harness/server_under_test.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <chrono>
#include <list>

namespace chalkade::test {
namespace {

class Privacy : public testing::Test {
protected:
    /// Zebedee and Annabel join it, and each types an answer that nothing else holds.
    void play(bool with_class) {
        Json request = {{"game", "doors"}, {"bank", server.upload("a.gift", "Who hoots?{=owl}")}};
        if (with_class) {
            const Json names = {"Zebedee", "Annabel"};
            request["class"] =
                ada.post("/api/v1/classes", {{"name", "2B"}, {"pupils", names}}).json()["id"];
            class_path = "/api/v1/classes/" + request["class"].get<std::string>();
        }
        room = server.open_room(request);
        server.control(room, "start");
        for (const char* name : {"Zebedee", "Annabel"}) {
            Session& pupil = pupils.emplace_back(
                *sockets.dialer(*room_socket_address(server.address(), room.code)),
                Session::Identity{name});
            run_until([&] { return pupil.card().has_value(); });
        }
        type(pupils.front(), "quokka");
        type(pupils.back(), "narwhal");
        id = server.get_json(room.path("/attempts"))[0]["pupil_id"];
        ASSERT_EQ(traces(), 3);
    }

    void type(Session& pupil, const std::string& text) {
        pupil.answer({.typed = text});
        run_until([&] { return !pupil.pending(); });
    }

    void run_until(const std::function<bool()>& done) {
        ASSERT_TRUE(eventually([&] {
            const auto now = std::chrono::steady_clock::now().time_since_epoch();
            sockets.poll();
            for (Session& pupil : pupils) {
                pupil.update(std::chrono::duration_cast<std::chrono::milliseconds>(now).count());
            }
            return done();
        }));
    }

    bool on_disk(std::string_view text) const {
        std::string bytes;
        for (const auto& file : std::filesystem::directory_iterator(server.data_folder())) {
            bytes += *read_file(file.path());
        }
        return bytes.find(text) != std::string::npos;
    }

    /// Of Zebedee's name in either case, id and answer.
    int traces() const { return on_disk("ebedee") + on_disk(id) + on_disk("quokka"); }

    HttpReply erase() const { return ada.call("DELETE", "/api/v1/pupils/" + id); }

    ServerUnderTest server;
    Caller ada = server.teacher();
    OpenedRoom room;
    std::string class_path;
    std::string id;
    Sockets sockets;
    std::list<Session> pupils;
};

TEST_F(Privacy, APupilErasedInARunningRoomIsGoneFromTheFileAndTheOthersPlayOn) {
    play(true);

    ASSERT_EQ(erase().status, 204);

    EXPECT_EQ(traces(), 0);
    type(pupils.back(), "okapi");
    run_until([&] { return pupils.front().status() == Session::Status::failed; });
    EXPECT_EQ(server.get_json(room.path("/attempts")).size(), 2U);
    EXPECT_EQ(server.get_json(room.path())["pupils"].size(), 1U);
    EXPECT_EQ(erase().verdict(), "404 no_such_pupil");
    EXPECT_EQ(server.stop(), 0);
    EXPECT_EQ(traces(), 0);
    EXPECT_TRUE(on_disk("narwhal") && on_disk("okapi"));
    EXPECT_EQ(server.process().err().find("Zebedee"), std::string::npos);
}

TEST_F(Privacy, AnOpenRoomsPupilIsExportedAndErasedWhileStillConnected) {
    play(false);

    const HttpReply exported = ada.get("/api/v1/pupils/" + id + "/export");
    const Caller bo = server.bearer(server.create_token("Bo"));
    EXPECT_EQ(bo.call("DELETE", "/api/v1/pupils/" + id).verdict(), "404 no_such_pupil");
    ASSERT_EQ(erase().status, 204);

    const Json file = exported.json();
    EXPECT_EQ(file["seats"][0]["name"], "Zebedee");
    EXPECT_EQ(file["attempts"][0]["question"], "Who hoots?");
    EXPECT_EQ(file["attempts"][0]["answer"], "quokka");
    EXPECT_EQ(file["attempts"][0]["correct"], false);
    EXPECT_EQ(exported.body.find("Annabel"), std::string::npos);
    EXPECT_EQ(exported.body.find("narwhal"), std::string::npos);
    run_until([&] { return pupils.front().status() == Session::Status::failed; });
    EXPECT_EQ(pupils.front().failure().code, "removed");
    type(pupils.back(), "okapi");
    EXPECT_EQ(traces(), 0);
}

TEST_F(Privacy, ARoomAndThenItsClassAreDeletedOnceItHasEnded) {
    play(true);
    EXPECT_EQ(ada.call("DELETE", room.path()).verdict(), "409 wrong_state");
    EXPECT_EQ(ada.call("DELETE", class_path).verdict(), "409 wrong_state");
    server.control(room, "end");

    EXPECT_EQ(ada.call("DELETE", room.path()).status, 204);
    EXPECT_FALSE(on_disk("quokka"));
    EXPECT_EQ(ada.get(room.path()).verdict(), "404 no_such_room");
    EXPECT_EQ(server.get_json(class_path)["pupil_count"], 2);

    server.control(
        server.open_room({{"game", "doors"}, {"class", server.get_json(class_path)["id"]}}), "end");
    EXPECT_EQ(ada.call("DELETE", class_path).status, 204);
    EXPECT_EQ(traces(), 0);
    EXPECT_EQ(server.get_json("/api/v1/rooms"), Json::array());
}

TEST_F(Privacy, AStartSweepsWhatIsOlderThanTheRetentionPeriod) {
    play(false);
    const OpenedRoom young = server.open_room({{"game", "doors"}});
    ASSERT_EQ(ada.call("PATCH", "/api/v1/school", R"({"retention_days": 30})").status, 200);
    server.stop();
    {
        store::SqliteConnection sql(server.data_folder() / "chalkade.db");
        sql.run("UPDATE rooms SET created_at = 1 WHERE id = $1", {room.id});
        sql.run("UPDATE steps SET started_at = 1 WHERE room = $1", {room.id});
        sql.run("UPDATE attempts SET answered_at = 1");
    }

    server.restart();

    EXPECT_TRUE(eventually(
        [&] { return server.process().err().find("for their age: 1.") != std::string::npos; }));
    EXPECT_EQ(traces(), 0);
    EXPECT_EQ(ada.get(room.path()).status, 404);
    EXPECT_EQ(ada.get(young.path()).status, 200);
}

} // namespace
} // namespace chalkade::test
