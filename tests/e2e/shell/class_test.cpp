#include "tests/e2e/harness/server_under_test.hpp"
#include "tests/e2e/window/client_window.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace chalkade::test {
namespace {

using Flags = std::vector<std::string>;

OpenedRoom open_room(const ServerUnderTest& server) {
    const std::string bank = server.upload("sums.gift", "What is 2 + 2? {=4 ~3 ~5}\n");
    return server.open_room({{"game", "doors"}, {"bank", bank}});
}

Flags joining(const ServerUnderTest& server, const std::string& code, const std::string& name) {
    return {"--server", server.url(), "--code", code, "--name", name};
}

WindowSetup small_window(Flags flags) {
    return {.flags = std::move(flags), .width = 640, .height = 560};
}

TEST(Joining, EachRefusalGetsAPlainMessageAndCanBePutRight) {
    const ServerUnderTest server("[limits]\npupils_per_room = 2");
    const OpenedRoom room = open_room(server);
    ClientWindow(small_window(joining(server, room.code, "Mari"))).await("lobby");

    ClientWindow window(
        small_window(joining(server, room.code == "111111" ? "222222" : "111111", "Mari")));
    window.await_label("failure", "No room has this code. Check it and try again.");

    window.fill("code", room.code.substr(0, 3) + " " + room.code.substr(3));
    window.press("Return");
    window.await_label(
        "failure", "Someone in this room already has that name. Add a letter or choose another.");

    window.await("name", [](const Shown& field) { return field.focused; });
    window.type(" K");
    window.press("Return");
    window.await_label("hello", "You’re in, Mari K!");
    window.await_label("pupil-count", "2 pupils are here");

    window.restart(joining(server, room.code, "Jaan"));
    window.await_label("failure", "This room is full. Tell your teacher.");
}

TEST(Joining, AStoppedServerGetsAPlainMessage) {
    ServerUnderTest server;
    const OpenedRoom room = open_room(server);
    server.stop();
    Flags flags = joining(server, room.code, "Mari");
    flags.emplace_back("--lang=et");
    ClientWindow window(small_window(flags));

    window.await_label(
        "failure", "Server ei vasta. Kontrolli aadressi või küsi õpetajalt, kas server töötab.");
    EXPECT_EQ(window.await("name").value, "Mari");
}

TEST(Joining, ARestartedClientComesBackToItsSeatUntilTheRoomEnds) {
    const ServerUnderTest server;
    const OpenedRoom room = open_room(server);
    ClientWindow window(small_window(joining(server, room.code, "Mari")));
    window.await("lobby");

    window.restart({});
    EXPECT_EQ(window.await("resume").label, "Back to class as Mari");
    window.screenshot("shell-title-resume");
    window.click("resume");
    window.await("lobby");
    EXPECT_EQ(server.get_json(room.path())["pupils"].size(), 1U);

    server.control(room, "end");
    window.await("ended");
    window.click("leave");
    window.await("join");
    EXPECT_FALSE(window.find("resume"));
    window.click("join");
    EXPECT_EQ(window.await("server").value, server.url());
}

TEST(Joining, ASecondWindowTakesTheSeatAndTheFirstIsTold) {
    const ServerUnderTest server;
    WindowSetup setup = small_window(joining(server, open_room(server).code, "Mari"));
    ClientWindow first(setup);
    first.await("lobby");
    setup.profile = first.profile();
    first.await_that("its seat to be saved",
                     [&] { return std::filesystem::exists(setup.profile / "settings.json"); });

    ClientWindow second(setup);
    second.await("lobby");
    first.await_label("taken-over-message",
                      "You are now playing in another window or on another device.");

    first.click("take-back");
    first.await("lobby");
    second.await("taken-over");
}

struct Device {
    std::string name;
    int width = 0;
    int height = 0;
    int scale = 1;
    std::string language;
    int text_percent = 100;
};

void PrintTo(const Device& device, std::ostream* out) {
    *out << device.name;
}

class ShellScreens : public testing::TestWithParam<Device> {};

TEST_P(ShellScreens, AllHoldTheirLayout) {
    const Device& device = GetParam();
    ServerUnderTest server;
    const OpenedRoom room = open_room(server);
    const ScratchFolder profile;
    profile.write(
        "settings.json",
        Json{{"version", 1}, {"language", device.language}, {"text_percent", device.text_percent}}
            .dump());
    ClientWindow window({{}, device.width, device.height, device.scale, profile.path()});
    const auto check = [&](const std::string& id) {
        window.await(id);
        window.screenshot("shell-" + device.name + "-" + id);
        EXPECT_EQ(window.layout_faults(), Flags{}) << id;
    };

    check("title");
    window.click("open-settings");
    check("settings");
    window.click("open-keys");
    check("keys");
    window.click("keys-done");
    window.click("settings-done");
    window.click("join");
    check("join-form");
    window.fill("server", server.address());
    window.click("submit");
    check("failure");
    window.fill("code", room.code);
    window.fill("name", "Mari-Liis");
    window.press("Return");
    check("lobby");

    server.control(room, "start");
    window.await("question");
    server.control(room, "pause");
    check("paused");
    server.control(room, "resume");
    window.await_gone("paused");
    server.stop();
    check("reconnecting");
    server.restart();
    window.click("menu");
    check("game-menu");
    server.control(room, "end");
    check("ended");
}

INSTANTIATE_TEST_SUITE_P(On, ShellScreens,
                         testing::Values(Device{"desktop", 1280, 720, 1, "en"},
                                         Device{"phone", 360, 640, 2, "et"},
                                         Device{"phone_large_text", 360, 640, 1, "et", 200},
                                         Device{"sideways_phone", 640, 360, 1, "en"},
                                         Device{"tablet_large_text", 1024, 768, 1, "en", 200}));

} // namespace
} // namespace chalkade::test
