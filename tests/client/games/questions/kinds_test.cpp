// Each kind of question in each game: the whole client with the real views, on the rig's clock.
#include "client/games/views.hpp"
#include "tests/client/tab/tab.hpp"

#include <gtest/gtest.h>

namespace chalkade::test {
namespace {

std::string picture_id(char digit) {
    std::string id(32, digit);
    return id;
}

Question question_of(QuestionKind kind) {
    Question question{.kind = kind,
                      .text = "What does the chart show?",
                      .picture = "file:" + picture_id('a') + ":320:200:a%20chart",
                      .explanation = "Count the bars."};
    const Option pictured{"bars", true, "", "file:" + picture_id('b') + ":100:100"};
    switch (kind) {
    case QuestionKind::single:
        question.options = {pictured, {"pies"}};
        break;
    case QuestionKind::multiple:
        question.options = {pictured, {"pies"}, {"colours", true}};
        break;
    case QuestionKind::true_false:
        question.options = {{"true"}, {"false", true}};
        break;
    case QuestionKind::text:
        question.options = {{"Neli Tulpa", true}};
        break;
    case QuestionKind::number:
        question.numbers = {{*parse_number("5/2")}};
        break;
    }
    return question;
}

Classroom::Plan plan_for(const std::string& game, QuestionKind kind) {
    Classroom::Plan plan{.game = game, .bank = bank_of({question_of(kind)})};
    if (game == "bloom") {
        plan.settings = {{"level", "1-2"}, {"board", "shared_2"}, {"questions", "on"}};
    } else if (game == "pizza") {
        plan.settings = {{"level", "ritual"}};
    } else if (game == "hotel") {
        plan.level_file = "hotel 1\nname: Annex\nbags: 1\nseconds: 90\ngold: 30\nsilver: 60\n"
                          "|.....................|\n"
                          "|.....................|\n"
                          "|.B..M.....D.D........|\n";
    }
    return plan;
}

class EveryKind : public testing::TestWithParam<std::tuple<std::string, int>> {
protected:
    EveryKind() {
        tablet.views = registered_views();
        tablet.viewport = {640, 480};
        tablet.frame_time = 200;
        tab.emplace(tablet, Launch{"", room.room.code, "Mari"});
        tab->pass(2'000);
    }

    void play_until_asked() {
        if (game == "bloom" || game == "pizza") {
            room.add_bot({"Expert", 1, 100});
        } else if (game == "hotel") {
            tab->press(Key::enter);
            tab->frame({KeyEvent{Key::right}});
        }
        for (int wait = 0; wait < 600 && !tab->shows("question-picture"); ++wait) {
            if (tab->shows("start-wave") && !tab->shows("question") && wait % 10 == 0) {
                tab->press("start-wave");
            }
            tab->pass(200);
        }
        tab->frame({KeyEvent{Key::right, false}});
        tab->pass(1'000);
    }

    void press_board(const std::string& text) {
        for (const char* id : {"board-1", "board-2", "board-3"}) {
            if (tab->shows(id) && tab->node(id).label.starts_with(text)) {
                tab->press(id);
            }
        }
    }

    void miss() {
        if (is_typed(kind)) {
            tab->fill("typed-answer", "7");
            tab->press(Key::enter);
        } else {
            press_board(kind == QuestionKind::true_false ? "True" : "pies");
        }
        if (kind == QuestionKind::multiple) {
            tab->press("confirm");
        }
        tab->pass(4'000);
        if (kind == QuestionKind::multiple) {
            press_board("pies");
        }
    }

    void answer() {
        if (is_typed(kind)) {
            tab->fill("typed-answer", kind == QuestionKind::text ? " neli   TULPA" : "2,5");
            tab->press(Key::enter);
            return;
        }
        press_board(kind == QuestionKind::true_false ? "False" : "bars");
        if (kind == QuestionKind::multiple) {
            press_board("colours");
            tab->press("confirm");
        }
    }

    std::string game = std::get<0>(GetParam());
    QuestionKind kind = static_cast<QuestionKind>(std::get<1>(GetParam()));
    Classroom room{plan_for(game, kind)};
    Tablet tablet{room};
    std::optional<Tab> tab;
};

TEST_P(EveryKind, ShowsItsPicturesTakesItsAnswerAndExplainsIt) {
    play_until_asked();
    tab->press("question-picture");
    EXPECT_EQ(tab->node("large-picture").label, "a chart");
    tab->press("picture-done");

    if (game == "doors") {
        // The quiz explains only after a miss.
        miss();
    }
    answer();

    EXPECT_TRUE(tab->fetched("pictures/" + picture_id('a')));
    EXPECT_EQ(tab->fetched("pictures/" + picture_id('b')), kind <= QuestionKind::multiple);
    EXPECT_EQ(tab->node("feedback").label, "Count the bars.");
    EXPECT_EQ(std::ranges::count_if(
                  room.stored().attempts,
                  [](const Attempt& attempt) { return attempt.seat == 0 && attempt.correct; }),
              1);
}

INSTANTIATE_TEST_SUITE_P(InEachGame, EveryKind,
                         testing::Combine(testing::Values("doors", "bloom", "pizza", "hotel"),
                                          testing::Range(0, 5)));

} // namespace
} // namespace chalkade::test
