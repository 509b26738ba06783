#include "common/games/hotel/bot/bot.hpp"
#include "common/games/hotel/rules/save.hpp"
#include "common/games/hotel/rules/trial.hpp"
#include "tests/common/games/hotel/hotels.hpp"
#include "tests/e2e/staging/staging.hpp"
#include "tests/made_files/made_files.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

namespace chalkade::test {
namespace {

using namespace hotel;

constexpr const char* question = "What is 6 × 7? {=42 ~36 ~48 ####Six sevens.}";

/// Both doors lie past a square, so a delivery takes a jump.
constexpr const char* own_level =
    "hotel 1\nname: Annex\nbags: 1\nseconds: 90\ngold: 30\nsilver: 60\n"
    "|.....................|\n"
    "|.....................|\n"
    "|.B..M....#......D.D..|\n";

TEST(HotelWindow, TheKeyboardTalksJumpsAndDeliversAndTheGuestsQuestionReachesTheTeacher) {
    const ServerUnderTest server;
    const OpenedRoom room =
        server.open_room({{"game", "hotel"},
                          {"bank", server.upload("bank.gift", gift_picture() + question)},
                          {"level_file", own_level}});
    server.control(room, "start");
    ClientWindow window(joining(server, room, {.width = 960, .height = 540}));
    window.await("begin");
    window.press("Return");
    window.await_label("item", "Your hands are empty");

    window.hold_key("Right", true);
    window.await("item", [](const Shown& item) { return item.label.starts_with("You carry"); });
    window.await_label("timer", "1:27");
    EXPECT_FALSE(window.find("question")) << "the square is in the way";
    window.hold_key("Up", true);
    window.await("question");
    window.hold_key("Up", false);
    window.hold_key("Right", false);
    const std::string timer = window.await("timer").label;
    look(window, "hotel-question");
    EXPECT_EQ(window.await("timer").label, timer);
    window.press(window.await("board-1").label == "42"   ? "1"
                 : window.await("board-2").label == "42" ? "2"
                                                         : "3");
    window.await_label("question-news", "Right! You earn 20 seconds.");
    window.press("Return");
    window.await_label("verdict", "Every bag delivered!");

    const Json attempts = server.get_json(room.path("/attempts"));
    ASSERT_EQ(attempts.size(), 1U);
    EXPECT_EQ(attempts[0]["pupil"], "Mari");
    EXPECT_EQ(attempts[0]["answer"], "42");
    EXPECT_EQ(attempts[0]["correct"], true);

    window.press("Return");
    window.await_gone("verdict");
    window.hold_key("Right", true);
    window.await_that("McMaggot", [&] {
        window.press("space");
        return window.find("speech").has_value();
    });
}

/// The expert's butler at the first moment of a level that suits.
rules::Butler at_moment(std::int32_t level,
                        const std::function<bool(const rules::Butler&)>& suits) {
    std::optional<rules::Butler> found;
    rules::try_level(shipped()[static_cast<std::size_t>(level)], *make_bot(BotSkill::expert, 1), 1,
                     [&](const rules::Butler& now) { found = found || !suits(now) ? found : now; });
    found.value().shift.level = level;
    found->shift.number = level + 2;
    found->progress = {level + 1, {4'000, 2'600, 5'000}, 110, 1};
    found->connected = false;
    return *found;
}

class HotelScreens : public Tour {
protected:
    HotelScreens() : Tour("hotel", question) {}

    void stage(const rules::Butler& butler) { restage(server, rules::encode_butlers({butler})); }
};

TEST_P(HotelScreens, FromTheCardThroughABusyHouseToBothEndsAndTheMenu) {
    see("begin", "card");
    window->click("begin");
    see("guide", "garden");

    rules::Butler busy = at_moment(6, [](const rules::Butler& now) {
        const Winston& winston = now.shift.winston;
        return now.shift.carrying && now.shift.delivered > 1 && winston.grounded() &&
               winston.at.y == storey;
    });
    busy.shift.winston.shielded = true;
    stage(busy);
    window->await("level",
                  [](const Shown& level) { return level.label.find('7') != level.label.npos; });
    see("timer", "ballroom");

    busy.shift.steps_left = 3 * steps_per_second;
    busy.shift.charms.dark_until = busy.shift.winston.clock + 1'000;
    ++busy.shift.number;
    stage(busy);
    window->await("timer", [](const Shown& timer) { return timer.label.starts_with("0:0"); });
    see("timer", "dark");
    see("retry", "game-over");

    rules::Butler asked =
        at_moment(1, [](const rules::Butler& now) { return now.shift.delivered == 1; });
    asked.phase = Phase::asking;
    asked.shift.winston.still = true;
    asked.shift.answered = false;
    asked.shift.delivery.seconds = 0;
    asked.questions_asked = 1;
    stage(asked);
    window->click(window->await("board-1").label == "42" ? "board-2" : "board-1");
    see("close-question", "missed");

    rules::Butler winner =
        at_moment(3, [](const rules::Butler& now) { return now.phase == Phase::won; });
    winner.progress.open_levels = 5;
    stage(winner);
    see("next-level", "victory");
    window->click("to-menu");
    see("level-5", "menu");
    window->click("level-5");
    see("begin", "later-card");
}

INSTANTIATE_TEST_SUITE_P(On, HotelScreens, testing::ValuesIn(tour_screens()));

} // namespace
} // namespace chalkade::test
