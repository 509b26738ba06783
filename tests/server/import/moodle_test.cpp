#include "server/pictures/base64.hpp"
#include "tests/server/import/imported.hpp"

namespace chalkade::test {
namespace {

std::string answer(int fraction, const std::string& text, const std::string& more = "") {
    return "<answer fraction='" + std::to_string(fraction) + "'><text>" + text + "</text>" + more +
           "</answer>";
}

std::string question(const std::string& type, const std::string& rest,
                     const std::string& html = "Q", const std::string& files = "") {
    return "<question type='" + type + "'><questiontext format='html'><text><![CDATA[" + html +
           "]]></text>" + files + "</questiontext>" + rest + "</question>\n";
}

std::string quiz(const std::string& questions) {
    return "<?xml version='1.0'?>\n<quiz>\n" + questions + "</quiz>";
}

std::string yes_or_no() {
    return answer(100, "yes") + answer(0, "no");
}

TEST(MoodleXml, ReadsEachKindAndListsTheRest) {
    const ImportReport report = imported(
        quiz("<question "
             "type='category'><category><text>$course$/top/Maths</text></category></question>\n" +
             question("multichoice", answer(50, "near") + answer(100, "&lt;b&gt;best&lt;/b&gt;")) +
             question("multichoice", "<single>false</single>" + answer(70, "a") + answer(-50, "b") +
                                         answer(30, "c")) +
             question("truefalse", answer(0, "true") + answer(100, "false")) +
             question("shortanswer", answer(100, "frog") + answer(100, "konn")) +
             question("numerical", answer(100, "0,5", "<tolerance>0.1</tolerance>")) +
             question("essay", "") + question("matching", "")));

    EXPECT_EQ(answers_of(report), (Texts{"best", "a | c", "false", "frog | konn", "0.5"}));
    for (std::size_t at = 0; at < report.bank.questions.size(); ++at) {
        EXPECT_EQ(report.bank.questions[at].kind, static_cast<QuestionKind>(at));
        EXPECT_EQ(report.bank.questions[at].category, "Maths");
    }
    EXPECT_EQ(to_string(report.bank.questions[4].numbers[0].tolerance), "0.1");
    ASSERT_EQ(report.skipped.size(), 2U);
    EXPECT_EQ(report.skipped[0].where, "line 9");
    EXPECT_TRUE(mentions(report.skipped[1].reason, "matching"));
}

TEST(MoodleXml, WhatMayBeMisreadIsRemarkedOn) {
    EXPECT_TRUE(is_skipped(quiz(question("numerical", answer(100, "1,500"))), "two ways"));
    EXPECT_TRUE(
        warns_once(quiz(question("multichoice", answer(50, "a") + answer(0, "b"))), "full mark"));
}

TEST(MoodleXml, HtmlBecomesReadableAndFeedbackIsKept) {
    const Question read = only_question(
        quiz(question("multichoice",
                      "<generalfeedback><text>Since.</text></generalfeedback>" + answer(100, "a") +
                          answer(0, "b", "<feedback><text>No&nbsp;way.</text></feedback>"),
                      "<p>x<sup>2</sup> &lt; H<sub>2</sub>O</p>")));

    EXPECT_EQ(read.text, "x² < H₂O");
    EXPECT_EQ(read.explanation, "Since.");
    EXPECT_EQ(read.options[1].feedback, "No way.");
}

TEST(MoodleXml, EmbeddedPicturesAreKeptInBothForms) {
    const std::string base64 = to_base64(png_file(30, 20));
    const ImportReport report = imported(
        quiz(question("multichoice", yes_or_no(),
                      "Q <img alt='two bars' src='@@PLUGINFILE@@/a%20b.png'>",
                      "<file name='a b.png' encoding='base64'>" + base64 + "</file>") +
             question("multichoice", "<image_base64>" + base64 + "</image_base64>" + yes_or_no())));

    ASSERT_EQ(report.pictures.size(), 1U);
    const std::string item = "file:" + report.pictures.begin()->first + ":30:20";
    EXPECT_EQ(report.bank.questions[0].picture, item + ":two%20bars");
    EXPECT_EQ(report.bank.questions[1].picture, item);
    EXPECT_EQ(report.warnings, Texts());
}

TEST(MoodleXml, WhatCannotBeShownGetsAWarning) {
    const auto showing = [](const std::string& html) {
        return quiz(question("multichoice", yes_or_no(), "Q " + html));
    };
    const std::string cut_short = to_base64(png_file().substr(0, 200));

    EXPECT_TRUE(warns_once(showing("<img src='https://example.org/a.png'>"), "linked picture"));
    EXPECT_TRUE(warns_once(showing("<audio src='a.mp3'></audio>"), "sound"));
    EXPECT_TRUE(warns_once(showing("\\(\\frac{1}{2}\\)"), "formula"));
    EXPECT_TRUE(
        warns_once(showing("<img src='data:image/png;base64," + cut_short + "'>"), "damaged"));
}

TEST(MoodleXml, BrokenXmlNamesItsLineAndAnOutsideEntityIsNeverRead) {
    EXPECT_TRUE(is_refused(quiz("<question type='essay'>\n"), "unreadable_file", "line 4"));
    EXPECT_TRUE(is_refused("<!DOCTYPE quiz [<!ENTITY e SYSTEM 'secret.txt'>]><quiz>" +
                               question("shortanswer", answer(100, "&e;")) + "</quiz>",
                           "unreadable_file", "entit"));
}

} // namespace
} // namespace chalkade::test
