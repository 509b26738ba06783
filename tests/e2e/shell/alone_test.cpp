#include "server/files/files.hpp"
#include "tests/e2e/window/client_window.hpp"

#include <gtest/gtest.h>

namespace chalkade::test {
namespace {

bool holds(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

Finished run_client(std::vector<std::string> flags, const Process::Environment& environment = {}) {
    const ScratchFolder profile;
    flags.insert(flags.begin(), {program("chalkade"), "--profile", profile.path()});
    return run(flags, environment);
}

TEST(ClientProgram, HelpAndVersionGoToStandardOutput) {
    const Finished help = run_client({"--help"});
    const Finished version = run_client({"--version"});

    EXPECT_EQ(help.status, 0);
    EXPECT_TRUE(holds(help.out, "--solo GAME"));
    EXPECT_EQ(version.status, 0);
    EXPECT_TRUE(version.out.starts_with("chalkade "));
}

TEST(ClientProgram, WrongUsageExitsWithTwoAndNamesTheFlag) {
    const std::vector<std::vector<std::string>> mistakes{
        {"--nonsense"},        {"--lang", "xx"},      {"--window", "big"},
        {"--window", "10x10"}, {"--level", "grade1"}, {"--solo", "doors", "--code", "123456"}};
    for (const std::vector<std::string>& flags : mistakes) {
        const Finished done = run_client(flags);
        EXPECT_EQ(done.status, 2) << flags[0];
        EXPECT_TRUE(holds(done.err, flags[0])) << done.err;
    }
}

TEST(ClientProgram, AnUnknownGameOrLevelExitsWithOneAndListsTheKnownOnes) {
    const Finished game = run_client({"--solo", "chess"});
    const Finished level = run_client({"--solo", "doors", "--level", "grade9"});

    EXPECT_EQ(game.status, 1);
    EXPECT_TRUE(holds(game.err, "doors")) << game.err;
    EXPECT_EQ(level.status, 1);
    EXPECT_TRUE(holds(level.err, "grade1")) << level.err;
}

TEST(ClientProgram, AFileThatIsNoReplayIsRefusedWithTheReason) {
    const ScratchFolder folder;
    folder.write("notes.replay", "These are only some notes.");

    const Finished done = run_client({"--replay", (folder.path() / "notes.replay").string()});

    EXPECT_EQ(done.status, 1);
    EXPECT_NE(done.err.find("notes.replay: "), std::string::npos) << done.err;
}

TEST(ClientProgram, SaysSoWhenThereIsNoWindowOrNoOpenGl) {
    const Finished no_window = run_client({}, {{"SDL_VIDEODRIVER", "x11"}, {"DISPLAY", ""}});
    const Finished no_graphics = run_client({}, {{"SDL_VIDEODRIVER", "dummy"}});

    EXPECT_EQ(no_window.status, 1);
    EXPECT_TRUE(holds(no_window.err, "can't open a window")) << no_window.err;
    EXPECT_EQ(no_graphics.status, 1);
    EXPECT_TRUE(holds(no_graphics.err, "needs OpenGL 3.3")) << no_graphics.err;
}

TEST(ClientProgram, NamesAFileOfItsOwnThatIsMissing) {
    const ScratchFolder empty;
    const Finished done = run_client({}, {{"SDL_VIDEODRIVER", "offscreen"},
                                          {"SDL_AUDIODRIVER", "dummy"},
                                          {"CHALKADE_ASSETS", empty.path()}});

    EXPECT_EQ(done.status, 1);
    EXPECT_TRUE(holds(done.err, empty.path() / "fonts")) << done.err;
}

TEST(ClientSettings, SurviveARestart) {
    ClientWindow window({.width = 800, .height = 600});
    window.click("open-settings");
    window.click("reduced-motion");
    window.click("music", 0.02);
    window.click("language-et");
    window.await_label("settings", "Seaded");
    window.click("text-larger");
    window.await_label("text-size", "125%");
    ASSERT_EQ(window.close(), 0);

    window.restart({});
    window.click("open-settings");
    EXPECT_EQ(window.await("settings").label, "Seaded");
    EXPECT_EQ(window.await("text-size").label, "125%");
    EXPECT_EQ(window.await("music").value, "0%");
    EXPECT_TRUE(window.await("reduced-motion").checked);
}

TEST(ClientSettings, ANewerFileIsReportedAndLeftAlone) {
    const ScratchFolder profile;
    const std::string newer = R"({"version": 99})";
    profile.write("settings.json", newer);
    ClientWindow window({.width = 800, .height = 600, .profile = profile.path()});

    EXPECT_TRUE(holds(window.await("toast-1").label, "A newer Chalkade"));
    window.screenshot("shell-toast");
    window.click("language");
    window.await_label("language", "English");
    window.close();
    EXPECT_EQ(*read_file(profile.path() / "settings.json"), newer);
}

TEST(SoloPlay, StartsPausesAndEndsByKeyboardAlone) {
    ClientWindow window({.width = 800, .height = 600});
    window.await("solo-doors");
    window.press("Tab");
    window.press("Right");
    window.await("solo-doors", [](const Shown& card) { return card.focused; });
    window.screenshot("shell-title-focus");
    window.press("Return");
    window.await("menu");
    window.await_gone("loading");

    window.press("Escape");
    EXPECT_EQ(window.await("game-menu").label, "Paused");
    window.screenshot("shell-pause-menu");
    window.press("Down");
    window.press("Down");
    window.press("Return");
    window.await("logo");
    EXPECT_EQ(window.close(), 0);
}

TEST(SoloPlay, UsesThePackOfTheChosenLanguageAndNamesOneThatIsMissing) {
    const ScratchFolder assets;
    using Copy = std::filesystem::copy_options;
    std::filesystem::copy(build_folder() / "share" / "chalkade", assets.path(), Copy::recursive);
    std::filesystem::remove(assets.path() / "packs" / "en.bank");
    ClientWindow window({.flags = {"--solo", "doors", "--level", "grade1", "--lang", "et"},
                         .width = 640,
                         .height = 480,
                         .environment = {{"CHALKADE_ASSETS", assets.path()}}});
    window.await("board-1");

    window.restart({"--solo", "doors", "--lang", "en"});
    EXPECT_TRUE(holds(window.await("solo-failed-message").label, "en.bank"));
}

TEST(SoloPlay, ADamagedProfileIsReportedAndNeverOverwritten) {
    const ScratchFolder profile;
    const std::filesystem::path file = profile.write("doors.profile", "not a profile");
    ClientWindow window({.flags = {"--solo", "doors", "--level", "grade1"},
                         .width = 800,
                         .height = 600,
                         .profile = profile.path()});

    EXPECT_TRUE(holds(window.await("profile-kept-message").label, file));
    window.screenshot("shell-profile-kept");
    window.click("play-unsaved");
    window.click("board-1");
    window.await("board-1", [](const Shown& board) { return !board.value.empty(); });
    EXPECT_EQ(window.close(), 0);
    EXPECT_EQ(*read_file(file), "not a profile");
}

} // namespace
} // namespace chalkade::test
