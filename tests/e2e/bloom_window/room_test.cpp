#include "tests/e2e/bloom_player/strategist.hpp"
#include "tests/e2e/harness/server_under_test.hpp"
#include "tests/made_files/made_files.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace chalkade::test {
namespace {

WindowSetup joining(const ServerUnderTest& server, const OpenedRoom& room,
                    const std::string& name) {
    return {
        .flags = {"--server", server.url(), "--code", room.code, "--name", name, "--lang", "en"}};
}

TEST(BloomRoom, AWholeClassAimsTheGivenTowersAndIsAskedTheTeachersQuestionBetweenWaves) {
    const ServerUnderTest server;
    const std::string bank =
        server.upload("bank.gift", gift_picture() + "The slope of y = 2x + 3? {=2 ~3 ~5}");
    const OpenedRoom room = server.open_room(
        {{"game", "bloom"},
         {"bank", bank},
         {"settings", {{"level", "1-1"}, {"board", "whole_class"}, {"questions", "on"}}}});
    server.control(room, "start");
    ClientWindow window(joining(server, room, "Mari"));
    Strategist player(window);
    window.await("start-wave");
    EXPECT_FALSE(window.find("tray-drop"));
    window.await_gone("banner-1");
    player.look("whole-class");
    for (const Shown& tower : player.towers()) {
        player.aim(tower);
    }
    player.start_wave();
    ASSERT_FALSE(player.await_wave_end());
    const int flowers = player.flowers();

    window.await("question");
    player.look("question");
    for (const std::string board : {"board-1", "board-2", "board-3"}) {
        if (window.await(board).label == "2") {
            window.click(board);
            break;
        }
    }
    window.click("close-question");
    EXPECT_GT(player.flowers(), flowers);
}

TEST(BloomRoom, ASharedWaveWaitsUntilBothPlayersAreReady) {
    const ServerUnderTest server;
    const OpenedRoom room = server.open_room(
        {{"game", "bloom"}, {"settings", {{"level", "1-1"}, {"board", "shared_2"}}}});
    server.control(room, "start");
    ClientWindow mari(joining(server, room, "Mari"));
    mari.await("start-wave");
    ClientWindow jaan(joining(server, room, "Jaan"));
    jaan.await("start-wave");
    Strategist first(mari);
    Strategist second(jaan);
    first.build("drop");
    jaan.await_label("flowers", "50 flowers");
    second.build("drop");

    mari.click("start-wave");
    jaan.await_label("player-1", "Player 1: ready");
    jaan.await("clock");
    second.look("shared");
    jaan.click("start-wave");
    mari.await("pace-1");
    mari.click("pause");
    jaan.await("resume");
    mari.click("restart");
    mari.await("waiting");
    jaan.await("waiting", [](const Shown& plea) {
        return plea.label.find("wants to restart") != std::string::npos;
    });
    jaan.click("restart");
    mari.await_label("flowers", "100 flowers");
}

} // namespace
} // namespace chalkade::test
