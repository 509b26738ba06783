#include "client/shell/question/question_panel.hpp"
#include "tests/client/headless/headless.hpp"

#include <gtest/gtest.h>

namespace chalkade {
namespace {

using Responses = std::vector<Response>;
using Phrases = std::vector<std::string>;

/// A stage whose card the test sets, and which keeps what is answered and said.
class ScriptedStage final : public Stage, public Speech {
public:
    const Rows& rows() const override { return rows_; }
    std::uint32_t rows_version() const override { return 0; }
    const std::optional<QuestionCard>& card() const override { return dealt; }
    const RoomStatus& room() const override { return room_; }
    std::string player_name() const override { return {}; }
    bool solo() const override { return true; }
    std::uint32_t command(Bytes /*payload*/) override { return 0; }
    void hold(Bytes /*input*/) override {}
    std::uint32_t answer(Response response) override {
        answers.push_back(std::move(response));
        return answers.size();
    }
    bool pending() const override { return false; }
    const std::vector<Receipt>& receipts() const override { return arrived; }
    Rect screen() const override { return {}; }
    float text_scale() const override { return scale; }
    bool reduced_motion() const override { return false; }
    const Translator& translator() const override { return words; }
    QuestionPanel& questions() override { return panel; }
    std::optional<Rect> rect_of(std::string_view /*id*/) const override { return {}; }
    const std::vector<InputEvent>& events() const override { return events_; }
    bool held(Key /*key*/) const override { return false; }
    std::string key_name(Key /*usual*/) const override { return "1"; }
    void play_sound(std::string_view /*name*/) override {}
    void play_music(std::string_view /*name*/) override {}
    void burst(const Burst& /*burst*/) override {}
    void toast(std::string /*message*/) override {}
    void open_settings() override {}
    void leave() override {}

    bool available() const override { return true; }
    void say(const Phrases& phrases, std::string_view /*language*/) override {
        said.push_back(phrases);
    }
    void hush() override {}

    std::optional<QuestionCard> dealt;
    std::vector<Receipt> arrived;
    Responses answers;
    std::vector<Phrases> said;
    float scale = 1;
    Translator words = test::built_translator("en");
    QuestionPanel panel{*this, *this};

private:
    Rows rows_;
    RoomStatus room_;
    std::vector<InputEvent> events_;
};

class Questions : public testing::Test, protected test::Headless {
protected:
    void deal(QuestionKind kind, const std::vector<std::string>& boards = {}) {
        stage.dealt = QuestionCard{.ask = ++asked, .kind = kind, .text = "A ___ barks."};
        for (const std::string& text : boards) {
            stage.dealt->boards.push_back({text});
        }
        stage.panel.update(0, false);
        show([this] {
            const Rect top{0, 0, screen.width, screen.height * 0.3F};
            const Rect rest{0, top.height, screen.width, screen.height * 0.55F};
            return ui::stack(stage.panel.question_area(top.size()).at(top),
                             stage.panel.answer_area(rest.size()).at(rest),
                             stage.panel.feedback_area().pinned({0.5F, 1}));
        });
    }

    void reply(std::optional<Error> refusal = {}) {
        stage.dealt->tries += refusal ? 0 : 1;
        stage.arrived = {{static_cast<std::uint32_t>(stage.answers.size()), std::move(refusal)}};
        stage.panel.update(0, false);
        stage.arrived.clear();
        refresh();
    }

    void expect_boards_usable(int count) {
        for (int number = 1; number <= count; ++number) {
            const Rect board = rect("board-" + std::to_string(number));
            EXPECT_GE(std::min(board.width, board.height), 48);
            EXPECT_TRUE(board.x >= 0 && board.right() <= screen.width);
            for (int other = 1; other < number; ++other) {
                EXPECT_TRUE(board.overlap(rect("board-" + std::to_string(other))).empty());
            }
        }
    }

    ScriptedStage stage;
    std::uint32_t asked = 0;
};

TEST_F(Questions, ABoardAnswersOnceUntilItsVerdictComes) {
    deal(QuestionKind::single, {"cat", "dog", "cow"});
    click("board-3");
    click("board-3");
    press(digit_key(1));
    EXPECT_EQ(stage.answers, (Responses{{{2}}}));

    stage.dealt->boards[2].state = BoardState::wrong;
    stage.dealt->feedback = "It wags its tail.";
    reply();
    EXPECT_EQ(widget("board-3").value, "wrong answer");
    EXPECT_EQ(widget("feedback").text->content, "It wags its tail.");

    press(digit_key(3));
    press(digit_key(2));
    EXPECT_EQ(stage.answers, (Responses{{{2}}, {{1}}}));
}

TEST_F(Questions, ARefusedAnswerCanBeGivenAgain) {
    deal(QuestionKind::single, {"cat", "dog"});
    click("board-1");
    reply(Error{"room_not_running"});
    click("board-1");

    EXPECT_EQ(stage.answers.size(), 2U);
}

TEST_F(Questions, PickManySendsNothingUntilConfirmed) {
    deal(QuestionKind::multiple, {"a", "b", "c", "d"});
    EXPECT_FALSE(widget("confirm").is_enabled);
    for (const int digit : {4, 2, 1, 2}) {
        press(digit_key(digit));
    }
    EXPECT_EQ(stage.answers, Responses{});
    EXPECT_EQ(widget("board-4").checked, true);

    press(Key::enter);
    EXPECT_EQ(stage.answers, (Responses{{{0, 3}}}));
}

TEST_F(Questions, TrueAndFalseAreTranslated) {
    stage.words = test::built_translator("et");
    deal(QuestionKind::true_false, {"true", "false"});

    EXPECT_EQ(widget("board-1").label, "Tõene");
    EXPECT_EQ(widget("board-2").label, "Väär");
}

TEST_F(Questions, TheSameWrongTextIsNotSentTwice) {
    deal(QuestionKind::text);
    press(Key::enter);
    send(TextEvent{"cat"});
    press(Key::enter);
    reply();
    press(Key::enter);

    EXPECT_EQ(stage.answers, (Responses{{{}, "cat"}}));
    EXPECT_EQ(widget("feedback").text->content, "Not quite. Try again!");
}

TEST_F(Questions, TheNextQuestionStartsEmptyAndFocused) {
    deal(QuestionKind::text);
    send(TextEvent{"cat"});
    deal(QuestionKind::text);

    EXPECT_EQ(tree.text_entry(1).value().text, "");
}

TEST_F(Questions, ANumberCanBeGivenWithTheMouseAlone) {
    stage.words = test::built_translator("et");
    deal(QuestionKind::number);
    for (const char* id :
         {"key-minus", "key-1", "key-7", "key-erase", "key-point", "key-5", "confirm"}) {
        click(id);
    }
    EXPECT_EQ(stage.answers, (Responses{{{}, "−1,5"}}));
}

TEST_F(Questions, TextThatIsNotANumberIsExplainedAndKept) {
    deal(QuestionKind::number);
    send(TextEvent{"five"});
    press(Key::enter);
    reply(Error{"not_a_number"});

    EXPECT_EQ(widget("feedback").text->content, "That isn’t a number. Use digits, like 12 or 0.5.");
    EXPECT_EQ(widget("typed-answer").value, "five");
}

TEST_F(Questions, ARevealedAnswerIsShown) {
    deal(QuestionKind::text);
    stage.dealt->state = CardState::revealed;
    stage.dealt->answer = "dog";
    refresh();

    EXPECT_EQ(widget("settled-answer").text->content, "The answer is dog");
}

TEST_F(Questions, ReadingAloudSaysTheQuestionAndItsBoardsOnce) {
    deal(QuestionKind::single, {"cat", "dog"});
    stage.panel.update(0, true);
    stage.panel.update(0, true);

    EXPECT_EQ(stage.said, (std::vector<Phrases>{{"A", "barks.", "cat", "dog"}}));
}

TEST_F(Questions, WhoeverPressesTheLoudspeakerHearsTheHintAndTheExplanationToo) {
    deal(QuestionKind::single, {"cat", "dog"});
    click("read-aloud");
    click("board-1");
    stage.dealt->boards[0].state = BoardState::wrong;
    stage.dealt->feedback = "Woof!";
    reply();
    click("read-aloud");
    stage.dealt->state = CardState::solved;
    stage.dealt->feedback = "Dogs do.";
    click("read-aloud");

    EXPECT_EQ(stage.said, (std::vector<Phrases>{{"A", "barks.", "cat", "dog"},
                                                {"Woof!"},
                                                {"Woof!", "A", "barks.", "dog"},
                                                {"Dogs do."}}));

    stage.said.clear();
    deal(QuestionKind::single, {"cat", "dog"});
    click("board-1");
    stage.dealt->feedback = "Woof!";
    reply();
    EXPECT_TRUE(stage.said.empty());
}

TEST_F(Questions, ATabletsKeypadHasTwoRowsOfLargeKeys) {
    screen = {0, 0, 1024, 768};
    deal(QuestionKind::number);

    EXPECT_GT(rect("key-erase").y, rect("key-1").y);
    EXPECT_GE(std::min(rect("key-1").width, rect("key-1").height), 64);
}

TEST_F(Questions, OnAPhoneWithTheLargestTextTheWholeKeypadIsInSight) {
    screen = {0, 0, 360, 640};
    stage.scale = comfort.text_scale = 2;
    deal(QuestionKind::number);

    EXPECT_GE(rect("confirm").x, rect("typed-answer").right());
    EXPECT_LE(rect("key-erase").bottom(), rect("answers-1").bottom());
}

TEST_F(Questions, AQuestionThatOptsOutIsNeverRead) {
    deal(QuestionKind::single, {"their", "there"});
    stage.dealt->read_aloud = false;
    refresh();
    stage.panel.update(0, true);
    press(Key::f2);

    EXPECT_FALSE(tree.rect_of("read-aloud"));
    EXPECT_TRUE(stage.said.empty());
}

TEST_F(Questions, BoardsStayLargeApartAndOnScreenAtAnySizeAndCount) {
    for (const Vec2 size : {Vec2{360, 640}, Vec2{640, 360}, Vec2{1280, 720}}) {
        for (const float scale : {1.0F, 2.0F}) {
            for (const int count : {2, 3, 5, 12}) {
                for (const char* text : {"7", "a rather long answer about photosynthesis"}) {
                    screen = {0, 0, size.x, size.y};
                    comfort.text_scale = stage.scale = scale;
                    deal(QuestionKind::multiple, Phrases(count, text));
                    expect_boards_usable(count);
                }
            }
        }
    }
}

} // namespace
} // namespace chalkade
