#include "common/games/pizza/rules/save.hpp"
#include "common/games/pizza/rules/upgrades.hpp"
#include "tests/common/games/pizza/ritual/ritual.hpp"
#include "tests/e2e/staging/staging.hpp"
#include "tests/made_files/made_files.hpp"

#include <gtest/gtest.h>

namespace chalkade::test {
namespace {

using namespace pizza;

class PizzaScreens : public Tour {
protected:
    PizzaScreens()
        : Tour("pizza", gift_picture() + "What is 6 × 7? {=42 ~36 ~48 ####Six sevens.}") {}

    void stage(Ritual& ritual) {
        ritual.mage().connected = false;
        restage(server, rules::encode_squad(ritual.squad));
    }

    void visit(const std::string& page) {
        window->click("open-" + page);
        see("close-page", page);
        window->click("close-page");
    }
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
    stage(ritual);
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
    stage(ritual);

    window->await("board-1");
    window->click(window->await("board-1").label == "42" ? "board-2" : "board-1");
    window->await_label("feedback", "Six sevens.");
    see("close-question", "missed");
    window->click("close-question");
    window->await_gone("question");
    window->press("f");
    see("run-again", "lost");
    EXPECT_NE(window->await("savings").label.find("60"), std::string::npos);
    window->press("Return");

    EXPECT_NE(window->await("health").label.find('5'), std::string::npos);
}

INSTANTIATE_TEST_SUITE_P(On, PizzaScreens, testing::ValuesIn(tour_screens()));

} // namespace
} // namespace chalkade::test
