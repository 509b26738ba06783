#include "common/questions/grading.hpp"

#include "tests/fixtures/banks.hpp"

#include <gtest/gtest.h>

namespace chalkade {
namespace {

Question of_kind(QuestionKind kind) {
    return test::mixed_bank()->questions[static_cast<std::size_t>(kind)];
}

std::string verdict(const Question& question, const Response& response) {
    const Result<Judgement> judgement = judge(question, response);
    if (!judgement) {
        return judgement.error().code;
    }
    return judgement->correct ? "right" : "wrong";
}

std::string typed(const Question& question, std::string text) {
    return verdict(question, {.typed = std::move(text)});
}

TEST(Grading, PickOneTakesExactlyOneBoard) {
    const Question question = of_kind(QuestionKind::single);

    EXPECT_EQ(verdict(question, {{0}}), "right");
    EXPECT_EQ(verdict(question, {{1}}), "wrong");
    EXPECT_EQ(verdict(question, {{0, 1}}), "bad_answer");
    EXPECT_EQ(verdict(question, {{3}}), "bad_answer");
    EXPECT_EQ(verdict(question, {}), "empty_answer");
}

TEST(Grading, PickManyNeedsEveryRightBoardAndNoOther) {
    const Question question = of_kind(QuestionKind::multiple);

    EXPECT_EQ(verdict(question, {{2, 0}}), "right");
    EXPECT_EQ(verdict(question, {{0}}), "wrong");
    EXPECT_EQ(verdict(question, {{0, 0}}), "wrong");
    EXPECT_EQ(verdict(question, {{0, 1, 2}}), "wrong");
    EXPECT_EQ(judge(question, {{2, 1}})->answer, "3 | 4");
    EXPECT_EQ(judge(question, {{2, 1}})->feedback, "3 is odd.");
}

TEST(Grading, ABoardThatIsOnlyAPictureIsStillNamedInReports) {
    Question question{.options = {{.correct = true, .picture = "tulip*2"}, {.picture = "tulip*5"}}};

    EXPECT_EQ(judge(question, {{1}})->answer, "[tulip*5]");
    EXPECT_EQ(correct_answers(question), std::vector<std::string>{"[tulip*2]"});
    question.kind = QuestionKind::multiple;
    EXPECT_EQ(judge(question, {{0, 1}})->answer, "[tulip*2] | [tulip*5]");
}

TEST(Grading, TypedTextForgivesCaseAndSpacing) {
    const Question question = of_kind(QuestionKind::text);

    EXPECT_EQ(typed(question, "  sIIL "), "right");
    EXPECT_EQ(typed(question, "KARU"), "right");
    EXPECT_EQ(typed(question, "sil"), "wrong");
    EXPECT_EQ(judge(question, {.typed = "Hunt"})->feedback, "Wolves stay awake.");
}

TEST(Grading, WhatIsNoAnswerIsRefusedAndNotMarkedWrong) {
    const Question text = of_kind(QuestionKind::text);

    EXPECT_EQ(typed(text, " \t"), "empty_answer");
    EXPECT_EQ(typed(text, std::string(200, 'a')), "wrong");
    EXPECT_EQ(typed(text, std::string(201, 'a')), "answer_too_long");
    EXPECT_EQ(typed(text, "\xFF"), "bad_answer");
    EXPECT_EQ(typed(text, "a\x1B[2J"), "bad_answer");
    EXPECT_EQ(typed(of_kind(QuestionKind::number), "half"), "not_a_number");
}

TEST(Grading, NumbersTakeACommaOrAFraction) {
    const Question question = of_kind(QuestionKind::number);

    for (const char* half : {"0.5", "0,5", "1/2", "2/4", "0,500"}) {
        EXPECT_EQ(typed(question, half), "right") << half;
    }
    EXPECT_EQ(typed(question, "0.51"), "wrong");
}

TEST(Grading, ACommaMayAlsoGroupThousands) {
    const Question large{.kind = QuestionKind::number, .numbers = {{1250, 0}, {2'000'000, 0}}};
    const Question small{.kind = QuestionKind::number, .numbers = {{*parse_number("1.25"), 0}}};

    EXPECT_EQ(typed(large, "1,250"), "right");
    EXPECT_EQ(typed(large, "2,000,000"), "right");
    EXPECT_EQ(typed(large, "12,50"), "wrong");
    EXPECT_EQ(typed(small, "1,250"), "right");
    EXPECT_EQ(typed({.kind = QuestionKind::number, .numbers = {{500, 0}}}, "0,500"), "wrong");
}

TEST(Grading, ARightRangeWinsOverAWiderWrongOne) {
    const Question question{.kind = QuestionKind::number,
                            .numbers = {{1822, 2, false, "Close."}, {1822, 0}}};

    EXPECT_EQ(typed(question, "1822"), "right");
    EXPECT_EQ(typed(question, "1824"), "wrong");
    EXPECT_EQ(judge(question, {.typed = "1824"})->feedback, "Close.");
}

TEST(StoredBank, OpensAsItWasSaved) {
    for (const auto& bank : {test::mixed_bank(), test::generated_bank()}) {
        EXPECT_EQ(*decode_bank(encode_bank(*bank)), *bank);
    }
    EXPECT_EQ(decode_bank(as_bytes("not a bank at all")).error().code, "bank_damaged");
}

} // namespace
} // namespace chalkade
