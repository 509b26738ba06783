// Aiken, flashcards and Open Trivia DB.
#include "server/pictures/base64.hpp"
#include "tests/server/import/imported.hpp"

#include <algorithm>

namespace chalkade::test {
namespace {

Texts texts_of(const ImportReport& report) {
    Texts texts;
    for (const Question& question : report.bank.questions) {
        texts.push_back(question.text);
    }
    return texts;
}

TEST(Aiken, IsPlainTextHoweverPeopleTypeIt) {
    for (const char* file : {"Is a<b & c?\nA. <b>yes\nB. no\nANSWER: A\n",
                             "1. Is a<b & c?\n\na) <b>yes\n\nb) no\n\nanswer:a",
                             "Q7: Is a<b & c?\n(A) <b>yes\n(B) no\nÕige vastus - A\n",
                             "```\nIs a<b & c?\nA.<b>yes\nB.no\nAnswer: <b>yes\n```"}) {
        const Question question = only_question(file);

        EXPECT_EQ(question.text, "Is a<b & c?") << file;
        EXPECT_EQ(option_texts(question), (Texts{"<b>yes", "no"})) << file;
        EXPECT_EQ(correct_answers(question), Texts{"<b>yes"}) << file;
    }
}

TEST(Aiken, WhatOnlyLooksLikeALetterOrANumberStaysInTheQuestion) {
    const ImportReport report = imported("A. Lincoln was born in\nA. 1809\nB. 1865\nANSWER: A\n"
                                         "1. klassis on\nA. lapsed\nB. kassid\nANSWER: A\n"
                                         "2.5 + 1 is\nA. 3\nB. 3.5\nANSWER: B\n");

    EXPECT_EQ(texts_of(report), (Texts{"A. Lincoln was born in", "1. klassis on", "2.5 + 1 is"}));
    EXPECT_EQ(answers_of(report), (Texts{"1809", "lapsed", "3.5"}));
}

TEST(Aiken, SeveralLettersArePickManyAndAnExplanationIsKept) {
    const Question question =
        only_question("Even?\nA. 2\nB. 3\nC. 4\nANSWER: A, C\nExplanation: They halve.");

    EXPECT_EQ(question.kind, QuestionKind::multiple);
    EXPECT_EQ(correct_answers(question), (Texts{"2", "4"}));
    EXPECT_EQ(question.explanation, "They halve.");
}

TEST(Aiken, ABrokenQuestionIsSkippedAndLendsNothingToTheNext) {
    const ImportReport report = imported("No key\nA. a\nB. b\n\nGood\nA. c\nB. d\nANSWER: B\n"
                                         "Far key\nA. e\nB. f\nANSWER: D\n"
                                         "Gap\nA. g\nC. h\nANSWER: A\n");

    EXPECT_EQ(answers_of(report), Texts{"d"});
    ASSERT_EQ(report.skipped.size(), 3U);
    EXPECT_EQ(report.skipped[0].where, "line 1");
    EXPECT_TRUE(mentions(report.skipped[0].reason, "ANSWER"));
    EXPECT_TRUE(mentions(report.skipped[1].reason, "isn't the letter of an option"));
    EXPECT_TRUE(mentions(report.skipped[2].reason, "in order"));
}

TEST(Aiken, AStarMarksTheRightOption) {
    for (const char* option : {"*b) Hedgehog", "* B. Hedgehog", "*(b) Hedgehog", "b) Hedgehog *",
                               "b) Hedgehog*", "b) *Hedgehog"}) {
        const Question question =
            only_question(std::string("1. Who hibernates?\na) Hare\n") + option + "\nc) Elk\n");

        EXPECT_EQ(question.text, "Who hibernates?") << option;
        EXPECT_EQ(option_texts(question), (Texts{"Hare", "Hedgehog", "Elk"})) << option;
        EXPECT_EQ(correct_answers(question), Texts{"Hedgehog"}) << option;
    }
}

TEST(Aiken, AStarredTestIsReadWithOrWithoutEmptyLines) {
    for (const std::string gap : {"\n", "\n\n"}) {
        const ImportReport report =
            imported("1. Who hibernates?\n*a) Hedgehog\nb) Hare\nExplanation: It sleeps." + gap +
                     "2. Even?\na) 2 *\nb) 3\nc) 4 *" + gap + "3. Last?\na) B\n*b) A\n");

        EXPECT_EQ(texts_of(report), (Texts{"Who hibernates?", "Even?", "Last?"}));
        ASSERT_EQ(answers_of(report), (Texts{"Hedgehog", "2 | 4", "A"}));
        EXPECT_EQ(report.bank.questions[0].explanation, "It sleeps.");
        EXPECT_EQ(report.bank.questions[1].kind, QuestionKind::multiple);
    }
}

TEST(Aiken, StarredOptionsFullOfCommasAreNoTable) {
    EXPECT_EQ(correct_answers(only_question("Rising?\na) 3, 2, 1\n*b) 1, 2, 3\nc) 2, 1, 3\n")),
              Texts{"1, 2, 3"});
}

TEST(Aiken, AStarThatBelongsToAnOptionMarksNothing) {
    EXPECT_EQ(option_texts(only_question("A reference?\na) int*\n*b) int&\n")),
              (Texts{"int*", "int&"}));
    EXPECT_EQ(correct_answers(only_question("Plus?\na) *\nb) + *\nc) *and*\n")), Texts{"+"});
    EXPECT_EQ(correct_answers(only_question("Times?\na) * *\nb) +\n")), Texts{"*"});
}

TEST(Aiken, AQuestionWithNoStarOrOnlyStarsIsSkipped) {
    const ImportReport report =
        imported("None\na) x\nb) y\nGood\n*a) x\nb) y\nBullets\n* a) x\n* b) y\n");

    EXPECT_EQ(texts_of(report), Texts{"Good"});
    ASSERT_EQ(report.skipped.size(), 2U);
    EXPECT_TRUE(mentions(report.skipped[0].reason, "star"));
    EXPECT_TRUE(mentions(report.skipped[1].reason, "star"));
}

TEST(Aiken, StarsAreOnlyTextBesideAnswerLinesAndInCards) {
    const ImportReport keyed = imported("Whole?\nA. int*\nB. int\nANSWER: B\n\n"
                                        "No key\nA. char*\nB. char\n");
    const ImportReport cards = imported("Animals\na) cat - kass *\nb) dog - koer\nc) cow - lehm\n");

    ASSERT_EQ(answers_of(keyed), Texts{"int"});
    EXPECT_EQ(option_texts(keyed.bank.questions[0]), (Texts{"int*", "int"}));
    EXPECT_EQ(cards.format, "flashcards");
}

TEST(Flashcards, BothSeparatorsAreFound) {
    for (const char* file :
         {"kass\tcat\nkoer\tdog\nlehm\tcow\n", "kass,cat\nkoer,dog\nlehm,cow",
          "kass - cat\n\nkoer - dog\n\nlehm - cow", "kass,cat;koer,dog;lehm,cow;",
          "Term;Definition\nkass;cat\nkoer;dog\nlehm;cow", "kass##cat@@@koer##dog@@@lehm##cow"}) {
        const ImportReport report = imported(file);

        EXPECT_EQ(report.format, "flashcards") << file;
        EXPECT_EQ(texts_of(report), (Texts{"kass", "koer", "lehm"})) << file;
        EXPECT_EQ(answers_of(report), (Texts{"cat", "dog", "cow"})) << file;
        EXPECT_EQ(option_texts(report.bank.questions[0]), (Texts{"cat", "dog", "cow"})) << file;
    }
}

TEST(Flashcards, NoWrongOptionIsRightForTheSameTerm) {
    const ImportReport report = imported("tee\troad\ntee\ttea\nsoo\tbog\nraba\tBog\nõun\tapple\n");

    EXPECT_EQ(option_texts(report.bank.questions[0]).size(), 3U);
    EXPECT_EQ(std::ranges::count(option_texts(report.bank.questions[0]), "tea"), 0);
    EXPECT_EQ(std::ranges::count(option_texts(report.bank.questions[2]), "Bog"), 0);
}

TEST(Flashcards, TwoReadingsAreToldAndTheTeacherChooses) {
    const std::string file = "go, went\tminema\nsee, saw\tnägema\n";

    EXPECT_EQ(answers_of(imported(file)), (Texts{"minema", "nägema"}));
    EXPECT_TRUE(warns_once("a - b: c\nd - e: f\n", "two ways"));
    EXPECT_EQ(answers_of(imported("a - b: c\nd - e: f\n", {.separator = ":"})), (Texts{"c", "f"}));
    EXPECT_EQ(texts_of(imported(file, {.swap_sides = true})), (Texts{"minema", "nägema"}));
}

TEST(Flashcards, ALineWithOneSideIsSkipped) {
    const ImportReport report = imported("kass\tcat\nkoer\nlehm\tcow\nsiga\tpig\nkits\tgoat\n");

    EXPECT_EQ(report.bank.questions.size(), 4U);
    ASSERT_EQ(report.skipped.size(), 1U);
    EXPECT_TRUE(mentions(report.skipped[0].where, " 2"));
}

TEST(Flashcards, OnlyTheAskedSideShowsItsPicture) {
    const std::string file = "kass\tcat <img src=\"data:image/png;base64," +
                             to_base64(png_file(30, 20)) + "\">\nkoer\tdog\n";

    EXPECT_EQ(imported(file, {.separator = "\t"}).bank.questions.at(0).picture, "");
    EXPECT_TRUE(imported(file, {.separator = "\t", .swap_sides = true})
                    .bank.questions.at(0)
                    .picture.starts_with("file:"));
}

TEST(Trivia, EachUnannouncedEncodingGivesTheSameQuestion) {
    for (const char* file :
         {R"({"results": [{"type": "multiple", "question": "Is 1+1 &ne; 3 &amp; 4?",
              "correct_answer": "&Otilde;ige", "incorrect_answers": ["100%"]}]})",
          R"([{"type": "multiple", "question": "Is%201%2B1%20%E2%89%A0%203%20%26%204%3F",
              "correct_answer": "%C3%95ige", "incorrect_answers": ["100%25"]}])",
          R"([{"type": "multiple", "question": "Is+1%2B1+%E2%89%A0+3+%26+4%3F",
              "correct_answer": "%C3%95ige", "incorrect_answers": ["100%25"]}])",
          R"([{"type": "bXVsdGlwbGU=", "question": "SXMgMSsxIOKJoCAzICYgND8=",
              "correct_answer": "w5VpZ2U=", "incorrect_answers": ["MTAwJQ=="]}])"}) {
        const Question question = only_question(file);

        EXPECT_EQ(question.kind, QuestionKind::single);
        EXPECT_EQ(question.text, "Is 1+1 ≠ 3 & 4?");
        EXPECT_EQ(option_texts(question), (Texts{"Õige", "100%"}));
    }
}

TEST(Trivia, TagsInAQuestionAreItsWords) {
    EXPECT_EQ(only_question(R"([{"type": "boolean", "question": "Is &lt;b&gt; or <i> bold?",
                                 "correct_answer": "False"}])")
                  .text,
              "Is <b> or <i> bold?");
}

TEST(Trivia, OtherJsonGetsItsReason) {
    EXPECT_TRUE(is_refused(R"({"response_code": 1, "results": []})", "no_questions", "code 1"));
    EXPECT_TRUE(is_refused(R"({"name": "x"})", "unsupported_format", "not Open Trivia DB's"));
    EXPECT_TRUE(is_refused("{\"results\": [\n{,", "unreadable_file", "line 2"));
    EXPECT_TRUE(is_skipped(R"([{"question": "Q a", "correct_answer": "a"}])", "incorrect_answers"));
}

} // namespace
} // namespace chalkade::test
