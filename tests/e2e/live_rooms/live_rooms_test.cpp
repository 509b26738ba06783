// A teacher's directions to rooms of the real server, with pupils on real sockets.
#include "client/link/session.hpp"
#include "client/platform/sockets/sockets.hpp"
#include "tests/e2e/harness/server_under_test.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <list>

namespace chalkade::test {
namespace {

std::string in_days(int days, const char* format = "%Y-%m-%dT%H:%M:%S.000Z") {
    const std::time_t then = std::time(nullptr) + std::time_t{days} * 86'400;
    std::string text(40, ' ');
    text.resize(std::strftime(text.data(), text.size(), format, std::gmtime(&then)));
    return text;
}

class LiveRooms : public testing::Test {
protected:
    LiveRooms() {
        const Json made =
            ada.post("/api/v1/classes", {{"name", "2.b"}, {"pupils", {"Liis", "Uku"}}}).json();
        class_id = made["id"];
        bank = server.upload("sums.txt",
                             "$CATEGORY: A\n2 + 2? {~3 =4}\n\n$CATEGORY: B\n1 + 3? {~3 =4}\n");
    }

    OpenedRoom open(Json request) {
        request.emplace("game", "doors");
        request.emplace("bank", bank);
        return server.open_room(request);
    }

    HttpReply send(const char* method, const std::string& path, const Json& body = Json::object()) {
        return ada.call(method, path, body.dump());
    }

    bool until(const std::function<bool()>& condition) {
        return eventually([&] {
            const auto now = std::chrono::steady_clock::now().time_since_epoch();
            sockets.poll(1);
            for (Session& pupil : pupils) {
                pupil.update(std::chrono::duration_cast<std::chrono::milliseconds>(now).count());
            }
            return condition();
        });
    }

    Session& join(const std::string& code, Session::Identity identity) {
        Session& pupil = pupils.emplace_back(
            *sockets.dialer(*room_socket_address(server.address(), code)), std::move(identity));
        EXPECT_TRUE(until(
            [&] { return pupil.status() != Session::Status::joining || pupil.awaits_approval(); }));
        return pupil;
    }

    void answer(Session& pupil, const std::string& text) {
        ASSERT_TRUE(until([&] { return pupil.card().has_value(); }));
        pupil.answer({{static_cast<std::uint8_t>(pupil.card()->boards[0].text == text ? 0 : 1)}});
        ASSERT_TRUE(until([&] { return !pupil.pending(); }));
    }

    ServerUnderTest server;
    Caller ada = server.teacher();
    std::string class_id;
    std::string bank;
    Sockets sockets;
    std::list<Session> pupils;
};

TEST_F(LiveRooms, AreNobodyElsesToDirect) {
    const OpenedRoom room = open({{"class", class_id}, {"deadline", in_days(1)}});
    const Caller other = server.bearer(server.create_token("Bo"));

    for (const auto& [method, rest] :
         std::vector<std::pair<const char*, const char*>>{{"PATCH", ""},
                                                          {"POST", "/steps"},
                                                          {"POST", "/quiz"},
                                                          {"POST", "/new-code"},
                                                          {"POST", "/approvals"},
                                                          {"POST", "/links"},
                                                          {"PUT", "/showing"},
                                                          {"PUT", "/voided/1"},
                                                          {"DELETE", "/voided/1"},
                                                          {"PATCH", "/pupils/1"},
                                                          {"DELETE", "/pupils/1"}}) {
        EXPECT_EQ(other.call(method, room.path(rest), "{}").verdict(), "404 no_such_room") << rest;
    }
    EXPECT_EQ(other.get("/api/v1/banks/" + bank + "/topics").verdict(), "404 no_such_bank");
    EXPECT_EQ(other.post("/api/v1/rooms", {{"game", "doors"}, {"class", class_id}}).verdict(),
              "404 no_such_class");
}

TEST_F(LiveRooms, NameWhatIsWrongWithARequest) {
    const auto refusal = [&](Json request) {
        request["game"] = "doors";
        return ada.post("/api/v1/rooms", request).verdict();
    };
    for (const std::string& deadline :
         {in_days(-1), in_days(400), std::string("Friday"), in_days(1, "%Y-%m-%dT%H:%M:%S")}) {
        EXPECT_EQ(refusal({{"class", class_id}, {"deadline", deadline}}), "422 bad_deadline")
            << deadline;
    }
    EXPECT_EQ(refusal({{"deadline", in_days(1)}}), "400 bad_request");
    EXPECT_EQ(refusal({{"class", class_id}, {"pretend_pupils", 5}}), "400 bad_request");
    EXPECT_EQ(refusal({{"pretend_pupils", 31}}), "400 bad_request");
    EXPECT_EQ(refusal({{"topics", {"none"}}}), "422 bad_topic");
    EXPECT_EQ(refusal({{"options", {{"naming", "roster"}}}}), "422 bad_setting");
    EXPECT_EQ(refusal({{"lesson", "none"}}), "404 no_such_lesson");
    EXPECT_EQ(server.get_json("/api/v1/rooms"), Json::array());

    const OpenedRoom room = open({});
    EXPECT_EQ(send("PATCH", room.path(), {{"muted", "yes"}}).verdict(), "400 bad_request");
    EXPECT_EQ(send("POST", room.path("/links")).verdict(), "409 wrong_state");
    EXPECT_EQ(send("POST", room.path("/quiz"), {{"cue", "next"}, {"number", 0}}).verdict(),
              "409 wrong_state");
    EXPECT_EQ(send("PUT", room.path("/voided/12ab")).verdict(), "404 no_such_question");
    EXPECT_EQ(send("DELETE", room.path("/pupils/none")).verdict(), "404 no_such_pupil");
    ASSERT_EQ(send("POST", room.path("/steps"), {{"game", "quiz"}}).status, 200);
    EXPECT_EQ(send("PUT", room.path("/voided/0")).verdict(), "404 no_such_question");
}

TEST_F(LiveRooms, ComeBackWholeAfterAKill) {
    const Json topic = server.get_json("/api/v1/banks/" + bank + "/topics")[1];
    const OpenedRoom room = open({{"class", class_id}, {"topics", {topic["id"]}}});
    server.control(room, "start");
    Session& uku = join(room.code, {"Uku"});
    answer(uku, "3");
    const std::string question = server.get_json(room.path("/attempts"))[0]["question_id"];
    ASSERT_EQ(send("POST", room.path("/steps"), {{"game", "quiz"}}).status, 200);
    ASSERT_EQ(send("POST", room.path("/quiz"), {{"cue", "next"}, {"number", 0}}).status, 200);
    ASSERT_EQ(send("POST", room.path("/new-code")).status, 200);
    ASSERT_EQ(send("PATCH", room.path(), {{"locked", true}}).status, 200);
    EXPECT_EQ(server.get_json(room.path())["pupils"][0]["questions_tried"], 1);
    const Json before = send("PUT", room.path("/voided/" + question)).json();
    EXPECT_EQ(before["pupils"][0]["questions_tried"], 0);
    EXPECT_EQ(before["pupils"][0]["answered"], false);
    EXPECT_EQ(before["quiz"]["question"]["text"], "1 + 3?");
    EXPECT_EQ(before["topics"], Json::array({topic["id"]}));
    EXPECT_EQ(before["options"]["muted"], true);
    EXPECT_EQ(before["absent"][0]["name"], "Liis");

    server.kill();
    server.restart();

    ASSERT_TRUE(until([&] { return uku.reconnects() == 1; }));
    EXPECT_EQ(server.get_json(room.path()), before);
}

TEST_F(LiveRooms, GiveAWronglyTappedNamesAnswersToTheRightPupil) {
    const OpenedRoom room = open({{"class", class_id}});
    server.control(room, "start");
    answer(join(room.code, {"Uku"}), "4");
    const Session& real_uku = join(room.code, {"Uku"});
    const Json now = server.get_json(room.path());
    EXPECT_EQ(now["waiting"][0]["reason"], "other_device");

    ASSERT_EQ(send("PATCH", room.path("/pupils/" + now["pupils"][0]["id"].get<std::string>()),
                   {{"really", now["absent"][0]["id"]}})
                  .status,
              200);

    EXPECT_TRUE(until([&] { return real_uku.status() == Session::Status::seated; }));
    EXPECT_EQ(server.get_json(room.path("/attempts"))[0]["pupil"], "Liis");
}

TEST_F(LiveRooms, CarryAMissedSkillIntoTheClassesNextRoom) {
    std::string table = "Question,Correct answer,Wrong answer 1,Skill\n";
    for (int item = 0; item < 200; ++item) {
        table += "Sum " + std::to_string(item) + "?,4,3,Skill " + std::to_string(item / 2) + "\n";
    }
    bank = server.upload("sums.csv", table);
    std::vector<Json> first_tries;
    for (int day = 0; day < 2; ++day) {
        const OpenedRoom room = open({{"class", class_id}});
        server.control(room, "start");
        answer(join(room.code, {"Uku"}), "3");
        server.control(room, "end");
        first_tries.push_back(server.get_json(room.path("/attempts"))[0]);
        server.restart();
    }

    EXPECT_EQ(first_tries[1]["skill"], first_tries[0]["skill"]);
    EXPECT_NE(first_tries[1]["question"], first_tries[0]["question"]);
}

TEST_F(LiveRooms, SetAsHomeworkOpenByLinksThatOutliveTheServer) {
    const OpenedRoom room =
        open({{"class", class_id}, {"deadline", in_days(2, "%Y-%m-%dT%H:%M:%S+02:00")}});
    const auto key_in = [](const Json& link) {
        const std::string path = link["path"];
        return path.substr(path.find('=') + 1);
    };
    const Json links = send("POST", room.path("/links")).json();
    const Json replaced =
        send("POST", room.path("/links"), {{"pupil", links[0]["pupil_id"]}, {"replace", true}})
            .json();
    answer(join(room.code, {.pass = key_in(links[1])}), "4");
    pupils.clear();

    server.restart();

    EXPECT_EQ(join(room.code, {.pass = key_in(links[1])}).card()->state, CardState::solved);
    EXPECT_EQ(join(room.code, {.pass = key_in(links[0])}).failure().code, "bad_link");
    EXPECT_EQ(join(room.code, {.pass = key_in(replaced[0])}).name(), "Liis");
    EXPECT_EQ(server.get_json("/api/v1/rooms")[0]["kind"], "homework");
}

TEST_F(LiveRooms, TriedWithPretendPupilsFillAndPlayAndAreThenUnlisted) {
    const OpenedRoom room = open({{"pretend_pupils", 8}});
    server.control(room, "start");

    EXPECT_TRUE(eventually([&] {
        return server.get_json(room.path())["pupils"].size() == 8 &&
               !server.get_json(room.path("/attempts")).empty();
    }));
    server.control(room, "end");
    EXPECT_EQ(server.get_json("/api/v1/rooms"), Json::array());
}

} // namespace
} // namespace chalkade::test
