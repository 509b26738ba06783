#include "tests/e2e/harness/server_under_test.hpp"
#include "tests/e2e/window/client_window.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <map>

namespace chalkade::test {
namespace {

constexpr std::string_view table =
    "Question,Picture,Correct answer,Wrong answer 1,Wrong answer 2,"
    "Correct picture,Wrong picture 1,Wrong picture 2\n"
    "What time is it?,clock:4:35,4:35,7:20,5:35,,,\n"
    "Which clock shows half past two?,,,,,clock:2:30,clock:6:10,clock:3:30\n"
    "How many apples are there?,red-apple*7 plus green-apple*5,12,11,13,,,\n"
    "What is the perimeter?,rectangle:12:5,34 cm,17 cm,60 cm,,,\n"
    "Which shows three quarters?,shape:triangle shape:pentagon shape:hexagon,,,,"
    "fraction:3:4,fraction:1:3,fraction:5:8\n"
    "Tiếng Việt · Ελληνικά · Кириллица: √9 ≠ π?,dog-face,ναι,нет,không,fish*3,fish*9,fish*20\n";

struct Expected {
    std::string name;
    std::string picture;
    std::string right_board;
};

const std::map<std::string, Expected> by_question{
    {"What time is it?", {"clock", "a clock at 4:35", "4:35"}},
    {"Which clock shows half past two?", {"clock-boards", "", "a clock at 2:30"}},
    {"How many apples are there?", {"groups", "red apple × 7, plus, green apple × 5", "12"}},
    {"What is the perimeter?", {"rectangle", "a rectangle, 12 cm by 5 cm", "34 cm"}},
    {"Which shows three quarters?",
     {"fractions", "a triangle, a pentagon, a hexagon", "a circle with 3 of 4 parts shaded"}},
    {"Tiếng Việt · Ελληνικά · Кириллица: √9 ≠ π?", {"scripts", "dog face", "ναι"}},
};

std::string board_labelled(const ClientWindow& window, const std::string& label) {
    for (const Shown& widget : window.widgets()) {
        if (widget.id.starts_with("board-") && widget.label == label) {
            return widget.id;
        }
    }
    throw std::runtime_error("No board says " + label);
}

class QuestionPictures : public testing::TestWithParam<int> {};

TEST_P(QuestionPictures, AreDrawnAndDescribed) {
    const ServerUnderTest server;
    const std::string bank = server.upload("pictures.csv", table);
    const OpenedRoom room = server.open_room({{"game", "doors"}, {"bank", bank}});
    server.control(room, "start");
    const ScratchFolder profile;
    profile.write("settings.json", R"({"version": 1, "reduced_motion": true})");
    const int width = GetParam();
    ClientWindow window({.flags = {"--server", server.url(), "--code", room.code, "--name", "Mari"},
                         .width = width,
                         .height = width > 640 ? 720 : 640,
                         .profile = profile.path()});

    std::string question;
    for (std::size_t asked = 0; asked < by_question.size(); ++asked) {
        question =
            window.await("question", [&](const Shown& now) { return now.label != question; }).label;
        const Expected& expected = by_question.at(question);
        window.screenshot("question-" + std::to_string(width) + "-" + expected.name);
        EXPECT_EQ(window.find("question-picture").value_or(Shown{}).label, expected.picture);
        EXPECT_EQ(window.layout_faults(), std::vector<std::string>{});

        const std::string board = board_labelled(window, expected.right_board);
        window.click(board);
        window.await(board, [](const Shown& now) { return now.value == "right answer"; });
        window.click("door");
    }
}

INSTANTIATE_TEST_SUITE_P(AtWidth, QuestionPictures, testing::Values(1280, 360));

} // namespace
} // namespace chalkade::test
