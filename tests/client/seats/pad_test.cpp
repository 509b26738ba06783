#include "tests/client/tab/tab.hpp"

#include <gtest/gtest.h>

namespace chalkade::test {
namespace {

using Button = Gamepad::Button;

class WithAPad : public testing::Test {
protected:
    explicit WithAPad(QuestionKind kind = QuestionKind::single) : room({.bank = bank_with(kind)}) {}

    static std::shared_ptr<const Bank> bank_with(QuestionKind kind) {
        const std::vector<Question> all = mixed_bank()->questions;
        return bank_of({*std::find_if(all.begin(), all.end(),
                                      [kind](const Question& one) { return one.kind == kind; })});
    }
    void hold(Button button) {
        tab.gamepad = {true, {}, {}, static_cast<std::uint16_t>(1U << static_cast<int>(button))};
        tab.pass(200);
    }
    void tap(Button button) {
        hold(button);
        tab.gamepad.buttons = 0;
        tab.pass();
    }
    void step_to(const std::string& id) {
        for (int tries = 0; tries < 30 && !tab.node(id).focused; ++tries) {
            tap(Button::right_shoulder);
        }
    }

    Classroom room;
    Tablet tablet{room};
    Tab tab{tablet, {.code = room.room.code, .name = "Mari"}};
};

class WithAPadAtANumber : public WithAPad {
protected:
    WithAPadAtANumber() : WithAPad(QuestionKind::number) {}
};

TEST_F(WithAPad, APupilAnswersAndTheGameSeesNoKey) {
    tab.pass(3'000);
    tap(Button::down);
    step_to("board-2");
    tap(Button::south);
    tap(Button::down);

    EXPECT_EQ(room.stored().attempts.size(), 1U);
    EXPECT_EQ(tab.node("input-seen").label, "nothing");
}

TEST_F(WithAPadAtANumber, TheKeypadGivesTheAnswer) {
    tab.pass(3'000);
    tap(Button::down);
    tap(Button::south);
    EXPECT_EQ(tab.node("typed-answer").value.size(), 1U);

    tap(Button::up);
    tap(Button::right);
    tap(Button::south);

    EXPECT_EQ(room.stored().attempts.size(), 1U);
}

TEST_F(WithAPad, StartOpensTheMenuAndEastOnlyClosesIt) {
    tap(Button::east);
    EXPECT_FALSE(tab.shows("game-menu"));

    tap(Button::start);
    EXPECT_TRUE(tab.shows("game-menu"));

    tap(Button::east);
    EXPECT_FALSE(tab.shows("game-menu"));
}

TEST_F(WithAPad, TheGameSeesAButtonButNotThePressThatClosedTheMenu) {
    tap(Button::start);
    hold(Button::east);
    tab.pass();
    EXPECT_EQ(tab.node("input-seen").label, "nothing");

    tab.gamepad = {};
    tab.pass();
    hold(Button::east);
    EXPECT_EQ(tab.node("input-seen").label, "pad");
}

TEST_F(WithAPad, APadIsNeverTakenForANewKey) {
    tap(Button::start);
    tap(Button::down);
    tap(Button::south);
    tab.press("open-keys");
    tab.press("bind-press");

    tap(Button::left);
    EXPECT_TRUE(tab.shows("key-prompt"));
    tap(Button::south);

    EXPECT_EQ(tab.node("bind-press").label, "Choose: Space");
}

} // namespace
} // namespace chalkade::test
