#include "common/games/bloom/level/level.hpp"
#include "server/files/files.hpp"
#include "tests/e2e/bloom_player/strategist.hpp"
#include "tests/e2e/harness/server_under_test.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <array>

namespace chalkade::test {
namespace {

using namespace bloom;

void point_at(ClientWindow& window, Point point) {
    // The board shows x from -10 to 10 and y from 0 to 12, so its middle is near (0, 6).
    const Box box = window.await("board").rect;
    const double side = std::min(box.width / 21.8, box.height / 13.8);
    window.point_at(box.x + box.width / 2 + static_cast<int>(point.x * side),
                    box.y + box.height / 2 - static_cast<int>((point.y - 6) * side));
    window.await("board", [point](const Shown& board) { return point_in(board.value) == point; });
}

void click_at(ClientWindow& window, Point point) {
    point_at(window, point);
    window.hold_button(true);
    window.hold_button(false);
}

void draw_a_level(ClientWindow& window, Strategist& player) {
    window.click("go-editor");
    window.await("choice");
    player.look("editor-start");
    window.click("new-road");
    window.await_label("show-flaws", "The road needs a start and an end.");
    click_at(window, {-10, 7});
    click_at(window, {-5, 7});
    point_at(window, {-1, 3});
    player.look("editor-road");
    for (const Point corner : {Point{-1, 3}, {4, 3}, {8, 7}}) {
        click_at(window, corner);
    }
    window.click("tab-waves");
    window.click("wave-3");
    window.click("remove-wave");
    window.await_gone("wave-3");
    window.click("remove-wave");
    window.await_gone("wave-2");
    window.click("count-less");
    window.await_label("wave-title", "Wave 1: 6 Bloomers");
    player.look("editor-waves");
    window.click("tab-file");
    window.fill("title", "Pond Run");
}

void win_the_only_wave(ClientWindow& window, Strategist& player) {
    window.await_label("flowers", "150 flowers");
    for (int tower = 0; tower < 3; ++tower) {
        player.build("drop");
    }
    player.start_wave();
    ASSERT_TRUE(player.await_wave_end());
    window.await("stars");
}

TEST(BloomEditor, ALevelIsDrawnCheckedPlayedSavedAndThenPlayedInARoom) {
    ClientWindow window({.flags = {"--solo", "bloom", "--lang", "en"}});
    Strategist player(window);
    draw_a_level(window, player);

    window.click("check");
    window.await_label("trial", "It can be won!");
    player.look("editor-checked");
    window.click("play-now");
    win_the_only_wave(window, player);
    window.click("to-camp");
    EXPECT_EQ(window.await("title").value, "Pond Run");
    player.look("editor-file");
    window.click("save");
    window.await_label("folder", "Folder: " + (window.profile() / "levels").string());
    player.look("editor-saved");

    const std::string file = *read_file(window.profile() / "levels/pond-run.json");
    const Level level = *parse_level(file);
    EXPECT_EQ(level.ground.road, (std::vector<Point>{{-10, 7}, {-5, 7}, {-1, 3}, {4, 3}, {8, 7}}));
    EXPECT_EQ(level.waves.at(0).groups.at(0).count, 4);

    const ServerUnderTest server;
    const OpenedRoom room = server.open_room({{"game", "bloom"}, {"level_file", file}});
    server.control(room, "start");
    window.restart({"--server", server.url(), "--code", room.code, "--name", "Mari"});
    win_the_only_wave(window, player);
    const Json seen = server.get_json(room.path());
    EXPECT_EQ(seen["level_title"], "Pond Run");
    EXPECT_NE(seen.dump().find(R"("won":true)"), std::string::npos) << seen;
}

TEST(BloomEditor, ABrokenFileChangesNothingAndTheDraftOutlastsARestart) {
    const std::vector<std::string> flags{"--solo", "bloom", "--lang", "en"};
    ClientWindow window({.flags = flags});
    Strategist player(window);
    window.click("go-editor");
    for (const std::string tab : {"land", "axes", "towers", "aiming"}) {
        window.click("tab-" + tab);
        point_at(window, {2, 6});
        player.look("editor-" + tab);
    }
    window.click("tab-file");
    window.fill("title", "Mine");
    std::filesystem::create_directories(window.profile() / "levels");
    ASSERT_TRUE(replace_file(window.profile() / "levels/broken.json",
                             R"({"version": 1, "road": [[0, 3], [99, 3]]})"));

    window.click("open");
    window.await("file:broken.json");
    player.look("editor-open");
    window.click("file:broken.json");
    window.await_label("detail", "road[1][0] must be a whole number from 0 to 20.");
    player.look("editor-broken");

    window.restart(flags);
    window.click("go-editor");
    window.click("tab-file");
    EXPECT_EQ(window.await("title").value, "Mine");
}

TEST(BloomEditor, ItFitsAPhoneEitherWayUpAndATabletWithLargeTextInEstonian) {
    for (const auto& [width, height, text] :
         {std::array{360, 640, 100}, {640, 360, 100}, {768, 1024, 200}}) {
        const ScratchFolder profile;
        profile.write("settings.json", Json{{"version", 1}, {"text_percent", text}}.dump());
        ClientWindow window({.flags = {"--solo", "bloom", "--lang", "et"},
                             .width = width,
                             .height = height,
                             .profile = profile.path()});
        Strategist player(window);
        const std::string name = "editor-" + std::to_string(width);
        window.click("go-editor");
        window.await("board");
        player.look(name + "-road");
        window.click("tab-waves");
        player.look(name + "-waves");
        window.click("add-group");
        window.await("kinds");
        player.look(name + "-kinds");
        window.click("kind-puff");
        window.await_label("wave-title", "Laine 1: 10 õitsejat");
    }
}

} // namespace
} // namespace chalkade::test
