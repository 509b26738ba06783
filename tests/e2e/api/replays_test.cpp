#include "common/sim/formats.hpp"
#include "tests/e2e/harness/server_under_test.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace chalkade::test {
namespace {

class Replays : public testing::Test {
protected:
    Replays() {
        server.control(room, "start");
        run({program("chalkade-bots"), "--server", server.url(), "--code", room.code, "--count",
             "1", "--seconds", "1", "--think-ms", "50", "--name-prefix", "Maasikas"});
        const Json pupil = server.get_json(room.path())["pupils"].at(0);
        pupil_path = room.path("/pupils/" + pupil["id"].get<std::string>());
    }

    ServerUnderTest server;
    Caller ada = server.teacher();
    OpenedRoom room = server.open_room({{"game", "doors"}, {"bank", "linear-et"}});
    std::string pupil_path;
};

TEST_F(Replays, ARunningRoomsStepsAreListedAndGiveFilesThatTheServerRunsAgain) {
    const std::size_t attempts = server.get_json(room.path("/attempts")).size();
    ASSERT_GT(attempts, 0U);
    EXPECT_EQ(ada.get(pupil_path + "/replay?step=0").status, 200);
    ASSERT_EQ(ada.post(room.path("/steps"), {{"game", "hotel"}}).status, 200);

    const Json steps = server.get_json(pupil_path + "/replays");
    const HttpReply file = ada.get(pupil_path + "/replay?step=0");

    EXPECT_EQ(steps.at(0)["step"], 0);
    EXPECT_EQ(steps.at(0)["game"], "doors");
    EXPECT_EQ(steps.at(0)["attempts"], attempts);
    EXPECT_NE(file.header("content-disposition").find("doors-1.replay"), std::string::npos);
    EXPECT_EQ(decode_recording(as_bytes(file.body))->game, "doors");
    const std::string question = server.get_json(room.path("/attempts")).at(0)["question"];
    EXPECT_NE(file.body.find(question), std::string::npos);
    EXPECT_EQ(file.body.find("Maasikas"), std::string::npos);
    const ScratchFolder folder;
    const Finished again =
        run({program("chalkade-server"), "replay", folder.write("doors.replay", file.body)});
    EXPECT_EQ(again.status, 0) << again.err;
}

TEST_F(Replays, AreForTheRoomsOwnTeacherAndABadRequestNamesItsFault) {
    const Caller bo = server.bearer(server.create_token("Bo"));
    for (const std::string rest : {"/replays", "/replay?step=0"}) {
        EXPECT_EQ(server.anonymous().get(pupil_path + rest).verdict(), "401 sign_in_needed");
        EXPECT_EQ(bo.get(pupil_path + rest).verdict(), "404 no_such_room");
        EXPECT_EQ(ada.get(room.path("/pupils/nobody" + rest)).verdict(), "404 no_such_pupil");
    }
    EXPECT_EQ(ada.get(pupil_path + "/replay?step=1").verdict(), "404 no_such_step");
    for (const std::string query : {"", "?step=", "?step=-1", "?step=0x", "?step=99999999999"}) {
        EXPECT_EQ(ada.get(pupil_path + "/replay" + query).verdict(), "400 bad_request") << query;
    }
}

} // namespace
} // namespace chalkade::test
