// A class and its teacher get on with the lesson while one client at their address misbehaves.
#include "common/core/limits.hpp"
#include "tests/e2e/trust/bare_socket.hpp"
#include "tests/e2e/trust/school.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <set>

namespace chalkade::test {
namespace {

using Floods = School;

void allow_many_files() {
    rlimit files{};
    ::getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &files);
}

TEST_F(Floods, FiveHundredPupilsGetInFromTheAddressOfACodeGuesser) {
    allow_many_files();
    const OpenedRoom room = running_room();
    std::list<BareSocket> guesses;
    const auto guess = [&] {
        // No code starts with 0.
        const std::string code = "0" + std::to_string(10'000 + guesses.size());
        guesses.emplace_back(server.port(), code).send(frame_of(message::Hello{.name = "Uku"}));
    };
    while (guesses.size() < 500) {
        guess();
    }

    while (pupils.size() < 500) {
        dial(room.code, {"Pupil " + std::to_string(pupils.size())});
    }
    ASSERT_TRUE(until([&] {
        if (guesses.size() < 1'000) {
            guess();
        }
        return std::ranges::none_of(pupils, [](const Session& pupil) {
            return pupil.status() == Session::Status::joining;
        });
    }));

    std::set<std::string> tokens;
    for (const Session& pupil : pupils) {
        ASSERT_EQ(pupil.status(), Session::Status::seated) << pupil.failure().message;
        ASSERT_EQ(pupil.token().size(), 128U / 4);
        tokens.insert(pupil.token().substr(0, 16));
        tokens.insert(pupil.token().substr(16));
    }
    EXPECT_EQ(tokens.size(), 1'000U);
    EXPECT_EQ(server.get_json(room.path())["pupils"].size(), 500U);
    EXPECT_EQ(guesses.front().await<message::Refusal>().reason.code, "wrong_code");
}

TEST_F(Floods, MoreIdleConnectionsThanTheServerHasFilesKeepNobodyOut) {
    start_again({"prlimit", "--nofile=200:200"});
    const OpenedRoom room = running_room();
    Session& early = join(room.code, {"Early"});
    std::list<LoopbackConnection> silent;
    std::list<BareSocket> without_hello;

    for (int pair = 0; pair < 200; ++pair) {
        silent.emplace_back(server.port());
        without_hello.emplace_back(server.port(), room.code);
    }
    answer(join(room.code, {"Late"}));
    answer(early);

    EXPECT_EQ(early.reconnects(), 0U);
    EXPECT_EQ(server.get_json(room.path("/attempts")).size(), 2U);
    EXPECT_EQ(server.anonymous().get("/teacher").status, 200);
    EXPECT_EQ(second_run->err().find("Can't take a connection"), std::string::npos);
}

TEST_F(Floods, ASocketThatBreaksALimitIsToldWhichAndTheRoomGoesOn) {
    const OpenedRoom room = running_room();
    Session& honest = join(room.code, {"Honest"});
    const auto refusal_for = [&](const std::string& bytes) {
        BareSocket socket(server.port(), room.code);
        socket.send(bytes);
        return socket.await<message::Refusal>().reason.message;
    };
    std::string pings = frame_of(message::Hello{.name = "Flooder"});
    for (int ping = 0; ping < 2'000; ++ping) {
        pings += frame_of(message::Ping{});
    }

    EXPECT_EQ(refusal_for(frame(text_frame, "hello, server")), "That was not a Chalkade message.");
    EXPECT_EQ(refusal_for(frame(binary_frame, std::string(17 * limits::kilobyte, 'x'))),
              "A message can have at most 16 KB.");
    EXPECT_EQ(refusal_for(pings), "A client can send at most 120 messages a second.");

    answer(honest);
    EXPECT_EQ(honest.reconnects(), 0U);
}

TEST_F(Floods, PasswordGuessesFromTheTeachersAddressDoNotKeepOutHerOwnBrowser) {
    const Caller signed_in = server.anonymous().with("cookie", set_up());
    const std::string device = cookie_in(signed_in.get("/api/v1/session"));
    const Caller own_browser = server.anonymous().with("cookie", device);
    std::list<LoopbackConnection> guesses;
    while (guesses.size() < 2 * limits::waiting_sign_ins_per_address) {
        guesses.emplace_back(server.port())
            .send_request("POST", "/api/v1/session", {{"cookie", "chalkade_device_1=made up"}},
                          R"({"name": "Ada", "password": "a guess"})");
    }
    ASSERT_EQ(guesses.back().read_reply().verdict(), "429 too_many_sign_ins");

    const HttpReply welcome =
        own_browser.post("/api/v1/session", {{"name", "ada"}, {"password", password}});

    EXPECT_EQ(welcome.status, 200);
    const std::string log = server.process().err();
    EXPECT_LT(std::ranges::count(log, '\n'), limits::waiting_sign_ins_per_address) << log;
    EXPECT_EQ(own_browser.get("/api/v1/rooms").status, 401);
    EXPECT_EQ(cookie_in(signed_in.get("/api/v1/server")), device);
    EXPECT_EQ(cookie_in(ada.get("/api/v1/server")), "");
}

} // namespace
} // namespace chalkade::test
