#include "common/questions/desk.hpp"

#include "common/questions/answer_key.hpp"
#include "tests/fixtures/banks.hpp"
#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

#include <set>

namespace chalkade {
namespace {

class Pupil {
public:
    explicit Pupil(std::shared_ptr<const Bank> bank, std::uint64_t seed = 1)
        : desk{Random(seed)}, bank_(std::move(bank)) {}

    QuestionCard ask(std::uint32_t run = 1) {
        const std::uint8_t grade = bank_.outline().graded ? 1 : 0;
        desk.follow(QuestionRequest{++serial_, run, grade, 0}, bank_, 0);
        return card();
    }

    QuestionCard card() const { return desk.card(bank_.bank(), 0).value(); }

    Response board(const std::string& text) const {
        const std::vector<Board> boards = card().boards;
        const auto found = std::find_if(boards.begin(), boards.end(),
                                        [&](const Board& one) { return one.text == text; });
        return {{static_cast<std::uint8_t>(found - boards.begin())}};
    }

    Attempt answer(const Response& response, Millis now = 0) {
        const GradedTry graded = *desk.grade(response, now);
        desk.accept(graded.grade);
        return graded.attempt;
    }

    Desk desk;

private:
    IndexedBank bank_;
    std::uint32_t serial_ = 0;
};

Pupil facing(QuestionKind kind) {
    Pupil pupil(test::bank_of({test::mixed_bank()->questions[static_cast<std::size_t>(kind)]}));
    pupil.ask();
    return pupil;
}

TEST(Desk, WrongBoardTurnsRedStaysOutOfPlayAndBringsTheHint) {
    Pupil pupil = facing(QuestionKind::single);
    const Response wrong = pupil.board("wrong");

    pupil.answer(wrong);

    EXPECT_EQ(pupil.card().boards[wrong.boards[0]].state, BoardState::wrong);
    EXPECT_EQ(pupil.card().state, CardState::open);
    EXPECT_EQ(pupil.card().feedback, "A hint.");
    EXPECT_EQ(pupil.desk.grade(wrong, 0).error().code, "bad_answer");
}

TEST(Desk, PupilChoosesAgainUntilRightAndThenReadsTheExplanation) {
    Pupil pupil = facing(QuestionKind::single);
    pupil.answer(pupil.board("wrong"), 1'000);
    pupil.answer(pupil.board("also wrong"), 1'500);

    const Attempt third = pupil.answer(pupil.board("right"), 4'000);

    EXPECT_TRUE(third.correct);
    EXPECT_EQ(third.try_number, 3U);
    EXPECT_EQ(third.ms, 2'500);
    EXPECT_EQ(third.answer, "right");
    EXPECT_EQ(pupil.card().boards[pupil.board("right").boards[0]].state, BoardState::right);
    EXPECT_EQ(pupil.card().state, CardState::solved);
    EXPECT_EQ(pupil.card().feedback, "An explanation.");
    EXPECT_EQ(pupil.desk.grade(pupil.board("right"), 0).error().code, "stale_answer");
}

TEST(Desk, AMissedOnlyTryShowsTheRightBoardAndTheExplanation) {
    Pupil pupil(test::bank_of({test::board_question("Which?", "Any")}));
    pupil.ask();

    const Grade grade = pupil.desk.grade(pupil.board("wrong"), 0, true)->grade;
    pupil.desk.accept(grade);

    const QuestionCard card = pupil.card();
    EXPECT_TRUE(grade.mark.settled);
    EXPECT_EQ(card.state, CardState::revealed);
    EXPECT_EQ(card.feedback, "An explanation.");
    EXPECT_EQ(card.boards[pupil.board("wrong").boards[0]].state, BoardState::wrong);
    EXPECT_EQ(card.boards[pupil.board("right").boards[0]].state, BoardState::right);
    EXPECT_EQ(card.boards[pupil.board("also wrong").boards[0]].state, BoardState::open);
}

TEST(Desk, TypedAnswerIsRevealedAfterThreeTries) {
    Pupil pupil = facing(QuestionKind::text);
    pupil.answer({.typed = "a"});
    pupil.answer({.typed = "b"});
    EXPECT_EQ(pupil.card().answer, "");
    EXPECT_EQ(pupil.card().feedback, "Hedgehogs and bears do.");

    pupil.answer({.typed = "c"});

    EXPECT_EQ(pupil.card().state, CardState::revealed);
    EXPECT_EQ(pupil.card().answer, "Siil");
}

TEST(Desk, PickManyShowsItsRightBoardsOnlyAfterThreeTries) {
    Pupil pupil = facing(QuestionKind::multiple);
    for (int tries = 0; tries < 3; ++tries) {
        for (const Board& board : pupil.card().boards) {
            EXPECT_EQ(board.state, BoardState::open);
        }
        pupil.answer(pupil.board("2"));
    }

    for (const Board& board : pupil.card().boards) {
        EXPECT_EQ(board.state == BoardState::right, board.text == "2" || board.text == "4");
    }
}

TEST(Desk, GradingChangesNothingUntilItIsAccepted) {
    const Pupil pupil = facing(QuestionKind::single);
    const Desk before = pupil.desk;

    EXPECT_TRUE(pupil.desk.grade(pupil.board("right"), 0)->attempt.correct);

    EXPECT_EQ(pupil.desk, before);
}

TEST(Desk, EachPupilHasTheirOwnOrderOfQuestionsAndBoards) {
    std::set<std::string> first_questions;
    std::set<std::uint8_t> right_places;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Pupil pupil(test::graded_bank(), seed);
        first_questions.insert(pupil.ask().text);
        right_places.insert(pupil.board("right").boards[0]);
    }

    EXPECT_GT(first_questions.size(), 10U);
    EXPECT_EQ(right_places.size(), 3U);
    EXPECT_EQ(facing(QuestionKind::true_false).card().boards[0].text, "true");
}

TEST(Desk, NoQuestionComesAgainWhileThereAreFreshOnes) {
    Pupil pupil(test::graded_bank());
    std::set<std::string> asked;
    for (std::uint32_t question = 0; question < 20; ++question) {
        asked.insert(pupil.ask(1 + question / 5).text);
    }

    EXPECT_EQ(asked.size(), 20U);
}

TEST(Desk, MissedSkillComesFirstInTheNextRunByAnotherQuestion) {
    for (std::uint64_t seed = 0; seed < test::seed_count(10); ++seed) {
        Pupil pupil(test::graded_bank(), seed);
        pupil.ask(1);
        const Attempt missed = pupil.answer(pupil.board("wrong"));

        pupil.ask(2);
        const Attempt next = pupil.answer(pupil.board("right"));

        ASSERT_EQ(next.skill, missed.skill);
        ASSERT_NE(next.question, missed.question);
    }
}

/// The runs, of one question each, in which the skill that was missed in run 1 comes up.
std::vector<std::uint32_t> runs_reviewing(std::uint64_t seed, std::uint32_t missed_again_in) {
    std::vector<Question> questions;
    for (int item = 0; item < 400; ++item) {
        questions.push_back(test::board_question(std::to_string(item)));
        questions.back().skill = std::to_string(item % 100);
    }
    Pupil pupil(test::bank_of(questions), seed);
    pupil.ask(1);
    pupil.answer(pupil.board("wrong"));
    std::vector<std::uint32_t> runs;
    for (std::uint32_t run = 2; run <= 20; ++run) {
        pupil.ask(run);
        runs.insert(runs.end(), pupil.desk.history.reviewed_last ? 1 : 0, run);
        pupil.answer(pupil.board(run == missed_again_in ? "wrong" : "right"));
    }
    return runs;
}

TEST(Desk, MissedSkillComesBackAfterOneTwoAndFourRunsAndIsThenLearnt) {
    EXPECT_EQ(runs_reviewing(1, 0), (std::vector<std::uint32_t>{2, 4, 8}));
}

TEST(Desk, MissingASkillAgainStartsItsSpacingAfresh) {
    EXPECT_EQ(runs_reviewing(1, 4), (std::vector<std::uint32_t>{2, 4, 5, 7, 11}));
}

TEST(Desk, MissedSkillsNeverComeStraightAfterEachOther) {
    Pupil pupil(test::graded_bank());
    for (int question = 0; question < 8; ++question) {
        pupil.ask(1);
        pupil.answer(pupil.board("wrong"));
    }

    std::vector<bool> reviews;
    for (int question = 0; question < 4; ++question) {
        pupil.ask(2);
        reviews.push_back(pupil.desk.history.reviewed_last);
        pupil.answer(pupil.board("right"));
    }

    EXPECT_EQ(reviews, (std::vector{true, false, true, false}));
}

TEST(Desk, GeneratedQuestionIsRecordedWithItsValues) {
    Pupil pupil(test::generated_bank());
    const QuestionCard card = pupil.ask();
    AnswerKey key;
    key.add(pupil.desk.asked->question);

    const Attempt attempt = pupil.answer(key.look_up(card).value());

    EXPECT_EQ(card.text.find('{'), std::string::npos);
    EXPECT_EQ(attempt.question, card.text);
    EXPECT_NE(attempt.values.find("a="), std::string::npos);
    EXPECT_EQ(attempt.answer, attempt.expected);
}

} // namespace
} // namespace chalkade
