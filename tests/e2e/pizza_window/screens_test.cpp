#include "common/games/pizza/rules/upgrades.hpp"
#include "tests/e2e/pizza_window/staging.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace chalkade::test {
namespace {

using namespace pizza;

struct Screen {
    std::string name;
    int width = 0;
    int height = 0;
    std::string language;
    int text_percent = 100;
};

void PrintTo(const Screen& screen, std::ostream* out) {
    *out << screen.name;
}

class PizzaScreens : public testing::TestWithParam<Screen> {
protected:
    PizzaScreens() {
        server.control(room, "start");
        profile.write("settings.json", R"({"version": 1, "text_percent": )" +
                                           std::to_string(GetParam().text_percent) + "}");
        window.emplace(joining(
            server, room,
            {.width = GetParam().width, .height = GetParam().height, .profile = profile.path()},
            GetParam().language));
    }

    void see(const std::string& id, const std::string& name) {
        window->await(id);
        look(*window, GetParam().name + "-" + name);
    }

    void visit(const std::string& page) {
        window->click("open-" + page);
        see("close-page", page);
        window->click("close-page");
    }

    ServerUnderTest server;
    OpenedRoom room = server.open_room(
        {{"game", "pizza"},
         {"bank", server.upload("bank.gift", "What is 6 × 7? {=42 ~36 ~48 ####Six sevens.}")}});
    ScratchFolder profile;
    std::optional<ClientWindow> window;
};

TEST_P(PizzaScreens, FromTheOpeningThroughAnUpgradeToAWinAndTheHall) {
    see("story-next", "opening");
    window->click("story-skip");
    window->click("start-run");
    see("coach", "start");

    Ritual ritual(
        {.seed = 3, .quiet = false, .progress = {.fragments = 4, .runs = 2, .opening_seen = true}});
    ritual.let_bots_play(BotSkill::expert, run_steps - 5 * steps_per_second,
                         [&] { ritual.life().health = std::max(ritual.life().health, 4); });
    ritual.life().safe_until = run_steps;
    ritual.life().rerolls = 1;
    ritual.earn_upgrade();
    restage(server, ritual.squad);
    see("offer-3", "upgrade");
    window->click("offer-1");
    window->await_gone("offer-1");
    see("health", "last-minute");

    window->await_that("the end", [&] {
        if (window->find("board-1")) {
            window->press("1");
        }
        if (window->find("close-question") || window->find("offer-1")) {
            window->press(window->find("offer-1") ? "1" : "Return");
        }
        return window->find("story-next").has_value();
    });
    see("story-next", "won");
    window->click("story-skip");
    see("run-again", "results");
    window->click("to-hall");
    see("start-run", "hall");
    visit("talents");
    visit("scores");
    window->click("open-book");
    see("read-1", "book");
    window->click("read-3");
    see("story-text", "fragment");
}

TEST_P(PizzaScreens, AMissedQuestionIsExplainedAndALossIsRetriedWithOnePress) {
    window->await("story-skip");
    Ritual ritual({.quiet = false, .questions = true});
    ritual.let_bots_play(BotSkill::idle, 9 * steps_per_second);
    ritual.life().health = 1;
    ritual.earn_upgrade();
    ritual.life().upgrade->offered[0] = Ability::swift;
    restage(server, ritual.squad);

    window->await("board-1");
    window->click(window->await("board-1").label == "42" ? "board-2" : "board-1");
    window->await_label("feedback", "Six sevens.");
    see("close-question", "missed");
    window->click("close-question");
    window->await_gone("question");
    window->press("f");
    see("run-again", "lost");
    window->press("Return");

    EXPECT_NE(window->await("health").label.find('5'), std::string::npos);
}

INSTANTIATE_TEST_SUITE_P(On, PizzaScreens,
                         testing::Values(Screen{"desktop", 1280, 720, "en"},
                                         Screen{"phone", 360, 640, "et"},
                                         Screen{"sideways", 640, 360, "en"},
                                         Screen{"large_text", 1024, 768, "et", 200}));

} // namespace
} // namespace chalkade::test
