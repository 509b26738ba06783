// A class's lesson in the real window: the ways in, and questions with no game.
#include "tests/e2e/harness/server_under_test.hpp"
#include "tests/e2e/window/client_window.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <optional>
#include <ostream>
#include <sstream>

namespace chalkade::test {
namespace {

using Flags = std::vector<std::string>;

constexpr const char* graph_question =
    "Question,Picture,Correct,Wrong 1,Wrong 2,Explanation\n"
    "Which formula matches the graph?,\"graph:-5:5:-5:5:0,1:1,3\",y = 2x + 1,y = x + 2,y = -2x + 1,"
    "The line crosses the y-axis at 1 and rises by 2 for each step to the right.\n";
constexpr const char* graph_boards =
    "Question,Correct,Wrong 1,Wrong 2,Correct picture,Wrong picture 1,Wrong picture 2,Explanation\n"
    "Which graph shows y = 2x + 1?,,,,\"graph:-5:5:-5:5:0,1:1,3\",\"graph:-5:5:-5:5:0,2:1,3\","
    "\"graph:-5:5:-5:5:0,1:1,-1\",It crosses the y-axis at 1 and rises by 2.\n";
constexpr const char* number_question = "What is 7 × 8? {#56####Seven eights are fifty-six.}\n";

struct Screen {
    std::string name;
    int width = 0;
    int height = 0;
    std::string language;
    bool large_text = false;
};

void PrintTo(const Screen& screen, std::ostream* out) {
    *out << screen.name;
}

class LessonScreens : public testing::TestWithParam<Screen> {
protected:
    Json send(const std::string& path, const Json& body, const char* method = "POST") {
        const HttpReply reply = server.teacher()
                                    .with("Content-Type", "application/json")
                                    .call(method, path, body.dump());
        EXPECT_LT(reply.status, 300) << path << ": " << reply.body;
        return Json::parse(reply.body);
    }

    /// Returns the class, with its pupils.
    Json make_class() {
        std::istringstream list(
            "Anna-Liisa,Artur,Eliise,Emma,Gregor,Hanna,Jaan,Johannes,Karl Markus,"
            "Kati,Lenna,Maria K,Maria T,Mattias,Mia,Nora,Oliver,Rasmus,Robin,"
            "Saara,Sebastian,Sofia,Uku,Õie");
        Json names = Json::array();
        for (std::string name; std::getline(list, name, ',');) {
            names.push_back(name);
        }
        const Json made = send("/api/v1/classes", {{"name", "2B"},
                                                   {"language", GetParam().language},
                                                   {"pictures", true},
                                                   {"pupils", names}});
        return server.get_json("/api/v1/classes/" + made["id"].get<std::string>());
    }

    Flags door_of(const OpenedRoom& room) const {
        return {"--server", server.url(), "--code", room.code, "--lang", GetParam().language};
    }

    void open_window(const OpenedRoom& room) {
        const Screen& screen = GetParam();
        profile.write("settings.json",
                      Json{{"version", 1}, {"text_percent", screen.large_text ? 150 : 100}}.dump());
        window.emplace(WindowSetup{door_of(room), screen.width, screen.height, 1, profile.path()});
    }

    void check(const std::string& id, const std::string& name = "") {
        window->await(id);
        window->screenshot("lesson-" + GetParam().name + "-" + (name.empty() ? id : name));
        EXPECT_EQ(window->layout_faults(), Flags{}) << id;
    }

    void click_board(const std::string& label) {
        for (const Shown& shown : window->widgets()) {
            if (shown.label == label && shown.id.starts_with("board-")) {
                window->click(shown.id);
            }
        }
    }

    ServerUnderTest server;
    ScratchFolder profile;
    std::optional<ClientWindow> window;
};

TEST_P(LessonScreens, TheWaysInHoldTheirLayout) {
    const Json group = make_class();
    const Json& pupil = group["pupils"][0];
    const OpenedRoom room = server.open_room({{"game", "quiz"}, {"class", group["id"]}});
    open_window(room);

    check("roster");
    window->click("name-" + pupil["name"].get<std::string>());
    window->click(pupil["picture"] == "owl" ? "picture-frog" : "picture-owl");
    check("failure", "pictures");
    send(room.path(), {{"approval", true}}, "PATCH");
    window->click("picture-" + pupil["picture"].get<std::string>());
    check("approval");
    send(room.path(), {{"approval", false}}, "PATCH");
    check("lobby");
    window->click("not-me");
    check("roster", "roster-taken");
    send(room.path(), {{"locked", true}}, "PATCH");
    check("shut");

    const OpenedRoom open = server.open_room({{"game", "doors"}});
    window->restart(door_of(open));
    check("more-names", "open-room");
    send(open.path(), {{"naming", "generated"}}, "PATCH");
    window->click("more-names");
    check("offers");
}

TEST_P(LessonScreens, QuestionsWithNoGameHoldTheirLayout) {
    const Json together{{"questions", 1}, {"seconds", 60}, {"leaderboard", "on"}};
    const OpenedRoom room = server.open_room({{"game", "quiz"},
                                              {"bank", server.upload("lines.csv", graph_question)},
                                              {"settings", together}});
    const auto cue = [&](const char* word, int number) {
        send(room.path("/quiz"), {{"cue", word}, {"number", number}});
    };
    server.control(room, "start");
    open_window(room);
    window->fill("name", "Mari");
    window->press("Return");

    check("quiz-waiting");
    cue("next", 0);
    check("timer", "asking");
    EXPECT_GE(window->await("question-picture").rect.height, 170);
    click_board("y = 2x + 1");
    check("handed-in");
    cue("reveal", 1);
    check("verdict", "right");
    cue("next", 1);
    check("quiz-finished");

    send(room.path("/steps"), {{"game", "quiz"},
                               {"bank", server.upload("sum.gift", number_question)},
                               {"settings", {{"pace", "own"}, {"questions", 1}}}});
    check("next-up");
    check("typed-answer");
    window->click("key-5");
    window->click("confirm");
    check("next", "wrong");
    window->click("next");
    window->await("quiz-finished");

    send(room.path("/steps"), {{"game", "quiz"},
                               {"bank", server.upload("graphs.csv", graph_boards)},
                               {"settings", {{"pace", "own"}, {"questions", 1}}}});
    check("board-3", "graph-boards");
    window->click("board-1");
    check("next", "graph-boards-revealed");
}

INSTANTIATE_TEST_SUITE_P(On, LessonScreens,
                         testing::Values(Screen{"tablet", 1024, 768, "en"},
                                         Screen{"laptop_large_text", 1280, 720, "et", true},
                                         Screen{"phone", 360, 640, "et"},
                                         Screen{"sideways_phone", 640, 360, "en"}));

} // namespace
} // namespace chalkade::test
