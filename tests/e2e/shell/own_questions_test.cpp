#include "tests/e2e/staging/staging.hpp"
#include "tests/made_files/made_files.hpp"

namespace chalkade::test {
namespace {

std::string own_file() {
    return gift_picture() + "Which bar is the tallest? {=yellow ####It reaches 8.}\n\nWhy? {}";
}

void start_quiz(ClientWindow& window) {
    window.click("play");
    window.click("grade-1");
}

TEST(OwnQuestions, ASoloPlayerFindsAFileAndPlaysItWithItsPicture) {
    const ScratchFolder home;
    home.write("bars.gift", own_file());
    home.write("letter.txt", "Dear parents.");
    home.write("holiday.png", png_file());
    ClientWindow window({.flags = {"--lang", "en"}, .environment = {{"HOME", home.path()}}});
    window.await("own-questions");
    look(window, "own-title");

    window.click("own-questions");
    window.await("own-entry-bars.gift");
    look(window, "own-folder");
    EXPECT_FALSE(window.find("own-entry-holiday.png"));
    window.click("own-entry-letter.txt");
    EXPECT_TRUE(window.await("own-remark-1").label.starts_with("No questions were found"));
    window.click("own-another");
    window.click("own-entry-bars.gift");
    window.await_label("own-remark-1", "line 3: An essay question can't be marked automatically.");
    look(window, "own-outcome");
    window.click("own-another");
    window.click("own-entry-letter.txt");
    window.await_label("own-verdict", "No questions could be read from this file.");
    window.click("own-done");
    window.click("solo-doors");
    start_quiz(window);

    window.await_label("question", "Which bar is the tallest?");
    look(window, "own-question");
    window.click("question-picture");
    window.await_label("large-picture", "a bar chart");
    look(window, "own-picture");
    window.click("picture-done");
    window.fill("typed-answer", "YELLOW");
    window.press("Return");
    window.await("to-hall");
}

TEST(OwnQuestions, TheFlagOpensAFileOrSaysWhyNot) {
    const ScratchFolder folder;
    const std::string file = folder.write("bars.gift", own_file());
    const Finished refused = run({program("chalkade"), "--profile", folder.path(), "--questions",
                                  folder.write("scan.txt", "%PDF-1.7\n")});

    ClientWindow window(
        {.flags = {"--solo", "doors", "--questions", file}, .width = 360, .height = 640});
    start_quiz(window);

    window.await_label("question", "Which bar is the tallest?");
    look(window, "own-question-phone");
    EXPECT_EQ(refused.status, 1);
    EXPECT_NE(refused.err.find("PDF"), std::string::npos) << refused.err;
}

} // namespace
} // namespace chalkade::test
