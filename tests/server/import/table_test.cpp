#include "tests/server/import/imported.hpp"

namespace chalkade::test {
namespace {

const std::string right_and_wrong = "Question,Correct answer,Wrong answer 1,Wrong answer 2\n";
const std::string with_options = "Question,Option A,Option B,Option C,Correct answer\n";
const std::string with_type = "Type,Question,Answer,Wrong 1\n";

std::vector<QuestionKind> kinds_of(const ImportReport& report) {
    std::vector<QuestionKind> kinds;
    for (const Question& question : report.bank.questions) {
        kinds.push_back(question.kind);
    }
    return kinds;
}

TEST(Table, HeaderIsFoundAnywhereInEitherLanguageAndAnyOrder) {
    const Question expected{.text = "Kes?", .options = {{"siil", true}, {"põder"}, {"jänes"}}};

    for (const char* file : {
             "Quiz, week 2\n\nWRONG_ANSWER_2,notes,question,Right answer:,wrong answer #1\n"
             "jänes,x,Kes?,siil,põder",
             "sep=;\n;;;;\n;Küsimus;Õige vastus;1. vale vastus;2. vale "
             "vastus\n;Kes?;siil;põder;jänes",
             "kusimus\tvastus\tvale\tvale\nKes?\tsiil\tpõder\tjänes\n",
             "Question,Answer,Wrong answers,\nKes?,siil,põder,jänes",
             "Question,Answer,Wrong answers\nKes?,siil,põder | jänes",
             "```csv\nQuestion, A, B, C, Answer\nKes?, siil, põder, jänes, a)\n```\n",
         }) {
        EXPECT_EQ(only_question(file), expected) << file;
    }
}

TEST(Table, ReadsThePackColumns) {
    const Question question = only_question(
        "Grade,Subject,Skill,Question,Picture,Correct answer,Wrong answer 1,Wrong answer 2,"
        "Correct picture,Wrong picture 1,Wrong picture 2,Hint,Explanation,Read aloud\n"
        "２,Maths,Time,When?,red-apple*7 sun,noon,,one,clock:12:0,clock:3:30,,Look.,Both up.,no");

    EXPECT_EQ(question, (Question{.text = "When?",
                                  .options = {{"noon", true, "", "clock:12:0"},
                                              {"", false, "", "clock:3:30"},
                                              {"one"}},
                                  .picture = "red-apple*7 sun",
                                  .category = "Maths",
                                  .skill = "Time",
                                  .grade = 2,
                                  .hint = "Look.",
                                  .explanation = "Both up.",
                                  .read_aloud = false}));
}

TEST(Table, APictureThatCannotBeDrawnIsLeftOutWithAWarning) {
    for (const std::string picture :
         {"https://example.org/a.png", "cat*21", "a b c d", "clock:1:60"}) {
        const std::string file = "Question,Answer,Picture\nWho?,cat," + picture;

        EXPECT_TRUE(warns_once(file, "can't be shown"));
        EXPECT_EQ(imported(file).bank.questions[0].picture, "");
    }
}

TEST(Table, AGeneratorThatFailsSkipsItsRow) {
    EXPECT_TRUE(
        is_skipped("Question,Answer,Wrong,Generator\n{a}?,{answer},{wrong1},nonesuch", "nonesuch"));
}

TEST(Table, InfersAllFiveKinds) {
    using enum QuestionKind;
    const ImportReport report =
        imported("Question;Correct;Correct 2;Wrong\na;x;;y\nb;x;y;z\nc;VÄÄR;;\nd;True;;False\n"
                 "e;grey | gray;;\nf;|x|;;\ng;0,50;;\nh;５ ± 1;;\ni;007;;\nj;1/2;;\nk;12:30;;");

    EXPECT_EQ(kinds_of(report), (std::vector{single, multiple, true_false, true_false, text, text,
                                             number, number, text, text, text}));
    EXPECT_EQ(answers_of(report), (Texts{"x", "x | y", "false", "true", "grey | gray", "|x|", "0.5",
                                         "5", "007", "1/2", "12:30"}));
}

TEST(Table, ATypeColumnOverridesInference) {
    using enum QuestionKind;
    const ImportReport report =
        imported(with_type + "Multiple choice,a,True,False\nCheckbox,b,x; y,z\nÕige/vale,c,ei,jah\n"
                             "short answer,d,42,\nARV,e,1/4,");

    EXPECT_EQ(kinds_of(report), (std::vector{single, multiple, true_false, text, number}));
    EXPECT_EQ(answers_of(report), (Texts{"True", "x | y", "false", "42", "0.25"}));
    EXPECT_TRUE(is_skipped(with_type + "essay,a,b,", "can't be marked"));
    EXPECT_TRUE(is_skipped(with_type + "riddle,a,b,", "“riddle”"));
    EXPECT_TRUE(is_skipped(with_type + "number,a,many,", "isn't a number"));
    EXPECT_TRUE(is_skipped(with_type + "true/false,a,maybe,", "true and false"));
    EXPECT_TRUE(is_skipped(with_type + "single,a,b,", "at least two"));
}

TEST(Table, TheRightOptionIsGivenByTextLetterOrPosition) {
    for (const std::string key : {"owl", "OWL", "B", "b)", "2", "2.0", "Option 2", "B. owl"}) {
        EXPECT_EQ(correct_answers(only_question(with_options + "Q,hen,owl,bat," + key)),
                  Texts{"owl"})
            << key;
    }
    for (const std::string key : {"owl; bat", "\"2,3\"", "B and C"}) {
        const Question question = only_question(with_options + "Q,hen,owl,bat," + key);
        EXPECT_EQ(question.kind, QuestionKind::multiple);
        EXPECT_EQ(correct_answers(question), (Texts{"owl", "bat"})) << key;
    }
    for (const std::string key : {"cow", "D", "4", "A. owl", "-2"}) {
        EXPECT_TRUE(is_skipped(with_options + "Q,hen,owl,bat," + key, "isn't the text"));
    }
}

TEST(Table, PositionsCountColumnsEvenWhenOneIsEmpty) {
    EXPECT_EQ(correct_answers(only_question(with_options + "Q,hen,,bat,3")), Texts{"bat"});
    EXPECT_TRUE(is_skipped(with_options + "Q,hen,,bat,2", "isn't the text"));
}

TEST(Table, AKeyWithTwoReadingsFollowsTheOtherRowsAndSaysSo) {
    const std::string by_text = with_options + "Q,3,2,1,1\nR,hen,owl,bat,owl";
    const std::string by_position = with_options + "Q,3,2,1,1\nR,hen,owl,bat,2";

    EXPECT_EQ(answers_of(imported(by_text)), (Texts{"1", "owl"}));
    EXPECT_EQ(answers_of(imported(by_position)), (Texts{"3", "owl"}));
    EXPECT_TRUE(warns_once(by_text, "row 2: The right answer can be read two ways"));
    EXPECT_TRUE(warns_once(by_position, "read as the position"));
}

TEST(Table, AKeyWithTwoReadingsAndNothingToGoByIsSkipped) {
    for (const std::string row : {"Q,3,2,1,1", "Q,B,A,C,A", "Q,2,1,3,\"1,3\"", "Q,2,1,3,1 and 3"}) {
        EXPECT_TRUE(is_skipped(with_options + row, "two ways"));
    }
    EXPECT_EQ(correct_answers(only_question(with_options + "Q,1,2,3,2")), Texts{"2"});
    EXPECT_EQ(answers_of(imported("Question,A,B,C,Correct position\nQ,3,2,1,1")), Texts{"3"});
    EXPECT_EQ(answers_of(imported("Question,A,B,C,Correct text\nQ,3,2,1,1")), Texts{"1"});
}

TEST(Table, NumbersThatMayNotBePositionsFromOneAreNotTakenOnTrust) {
    EXPECT_TRUE(is_skipped(with_options + "Q,a,b,c,1\nR,a,b,c,0", "from 0"));
    EXPECT_EQ(answers_of(imported(with_options + "Q,x,y,z,3\nR,x,y,z,0")), Texts{"z"});
    EXPECT_TRUE(
        warns_once(with_options + "Q,5,6,7,2\nR,5,6,7,6\nS,5,6,7,7", "unlike in most rows"));
    EXPECT_TRUE(is_skipped("Question,Option 1,Correct 1,Option 2,Correct 2\nQ,x,,y,1", "tick"));
}

TEST(Table, QuizSitesSheetsKeepTheirOwnMeaning) {
    const Question blooket = only_question(
        "Question #,Question Text,Answer 1,Answer 2,\"Answer 3\n(Optional)\",Time Limit (sec),"
        "Correct Answer(s) (Only include Answer #)\n1,Q,3,1,Three,20,\"1,3\"\n2,,,,,20,");
    const Question kahoot = only_question(
        ",Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,"
        "Time limit (sec) – 5 or 10,Correct answer(s) - choose at least one\n1,Q,2,1,20,1");
    const ImportReport quizizz =
        imported("Question Text,Question Type,Option 1,Option 2,Correct Answer,Time in seconds\n"
                 "Q,Fill-in-the-Blank,grey,gray,,30\nR,Checkbox,2,1,1,30");

    EXPECT_EQ(blooket.kind, QuestionKind::single);
    EXPECT_EQ(correct_answers(blooket), (Texts{"3", "Three"}));
    EXPECT_EQ(correct_answers(kahoot), Texts{"2"});
    EXPECT_EQ(answers_of(quizizz), (Texts{"grey | gray", "2"}));
    EXPECT_EQ(only_question("Gimkit Template,\nQuestion,Correct Answer\nQ,2").kind,
              QuestionKind::text);
}

TEST(Table, WholeNumbersReadAsASpreadsheetShowsThem) {
    EXPECT_EQ(option_texts(only_question(right_and_wrong + "Q,42.0,41,-3.0")),
              (Texts{"42", "41", "-3"}));
    EXPECT_EQ(option_texts(only_question(right_and_wrong + "Q,4.0,3.9,")), (Texts{"4.0", "3.9"}));
    EXPECT_EQ(option_texts(only_question(right_and_wrong + "Q,4.0,4,")), (Texts{"4.0", "4"}));
}

TEST(Table, BoardsAreComparedExactly) {
    EXPECT_EQ(correct_answers(only_question(with_options + "Q,Mati Tamm,Mati tamm,x,Mati tamm")),
              Texts{"Mati tamm"});
    EXPECT_EQ(only_question(right_and_wrong + "Q,dogs,dog's,dogs'").options.size(), 3U);
}

TEST(Table, BadRowsAreSkippedUnderTheirSpreadsheetNumber) {
    const ImportReport report = imported("Early?,a,b,c\n" + right_and_wrong +
                                         "\"Two\nlines\",a,b,c\n\nNo key,,b,c\nOne, two,a,b,c\n"
                                         "\"Open,a,b,c\nLast,z,b,c\nTotal,12,3,4");
    Texts places;
    for (const SkippedQuestion& skipped : report.skipped) {
        places.push_back(skipped.where);
    }

    EXPECT_EQ(report.bank.questions[0].text, "Two\nlines");
    EXPECT_EQ(answers_of(report), (Texts{"a", "z"}));
    EXPECT_EQ(places, (Texts{"row 1", "row 5", "row 6", "row 7", "row 9"}));
}

TEST(Table, QuotationMarksTypedByHandStayText) {
    const ImportReport report = imported(
        right_and_wrong + "\"Tere\" means?,hello,\"a, b\",c\nA 5\" nail?,\"x \"\"y\"\"\",b,c");

    ASSERT_EQ(report.bank.questions.size(), 2U);
    EXPECT_EQ(report.bank.questions[0].text, "\"Tere\" means?");
    EXPECT_EQ(option_texts(report.bank.questions[0]), (Texts{"hello", "a, b", "c"}));
    EXPECT_EQ(report.bank.questions[1].text, "A 5\" nail?");
    EXPECT_EQ(answers_of(report)[1], "x \"y\"");
}

TEST(Table, ALaterHeaderIsNoQuestion) {
    const std::string file = "Question,Answer\nQ,x\nQuestion,Answer\nR,y\nAnswer,Question\nz,S";

    EXPECT_EQ(answers_of(imported(file)), (Texts{"x", "y", "z"}));
    EXPECT_TRUE(warns_once(file, "row 5: This row was read as a new header"));
}

TEST(Table, DoubtfulCellsAndColumnsGetAWarning) {
    EXPECT_TRUE(warns_once("Question,Answer,Decoy\nQ,a,b", "“Decoy”"));
    EXPECT_TRUE(warns_once("Question,Answer,Wrong 1,Wrnog 2\nQ,a,b,c", "“Wrnog 2”"));
    EXPECT_TRUE(warns_once(right_and_wrong + "Q,#NAME?,b,c", "#NAME?"));
    EXPECT_TRUE(warns_once(right_and_wrong + "Add 1, 2 and 3.,6,7,", "slipped"));
    EXPECT_TRUE(warns_once(right_and_wrong + "If x is 1, what is 2x?,2,3", "slipped"));
    EXPECT_TRUE(warns_once(with_options + "Q,,,,B", "no options"));
}

TEST(Table, AHeaderThatLacksAColumnIsRefused) {
    EXPECT_TRUE(
        is_refused("Question,Answer 1,Answer 2\nQ,a,b", "unreadable_file", "Correct answer"));
    EXPECT_TRUE(is_refused("Word,Correct,Wrong\nQ,a,b", "unreadable_file", "“Question”"));
    EXPECT_TRUE(is_refused("Question,Küsimus,Answer\nQ,K,a", "unreadable_file", "more than one"));
}

} // namespace
} // namespace chalkade::test
