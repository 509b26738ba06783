#include "tests/e2e/staging/staging.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <csignal>

namespace chalkade::test {
namespace {

TEST(RecoveryScreens, APupilWaitsForTheOthersIsCountedInAndIsToldOfAFullDisk) {
    ServerUnderTest server;
    const OpenedRoom room = server.open_room({{"game", "hotel"}});
    server.control(room, "start");
    Process classmate({program("chalkade-bots"), "--server", server.url(), "--code", room.code,
                       "--count", "1", "--seconds", "120"});
    ClientWindow window(joining(server, room, {.width = 960, .height = 540}));
    window.await("begin");
    window.press("Return");
    window.await_gone("begin");
    const std::string at_start = window.await("timer").label;
    window.hold_key("Right", true);
    window.await("timer", [&](const Shown& timer) { return timer.label < at_start; });
    server.control(room, "resume");

    window.hold_key("Right", false);
    server.kill();
    classmate.signal(SIGKILL);
    server.restart();
    window.await("regrouping-message", [](const Shown& message) {
        return message.label.starts_with("Waiting for the others.");
    });
    look(window, "recovery-regrouping");
    server.control(room, "resume");
    window.await("countdown");
    const std::string held = window.await("timer").label;
    window.screenshot("recovery-countdown");
    window.await_gone("countdown");
    window.await("timer", [&](const Shown& timer) { return timer.label != held; });

    server.fill_disk(true);
    window.await_label("held-message",
                       "The server can’t save just now, so the game waits. Your answers are safe.");
    look(window, "recovery-full-disk");
    server.fill_disk(false);
    window.await("countdown");
}

} // namespace
} // namespace chalkade::test
