#include "tests/server/import/imported.hpp"

namespace chalkade::test {
namespace {

std::string text_of(const std::string& source) {
    return only_question(source + "{T}").text;
}

TEST(Gift, PickOneKeepsItsOrderAndAllItsFeedback) {
    const Question question =
        only_question("::Owls::Which hunts at night? {~hen#It sleeps. =owl#Yes! ####Big eyes.}");

    EXPECT_EQ(question, (Question{.text = "Which hunts at night?",
                                  .options = {{"hen", false, "It sleeps."}, {"owl", true, "Yes!"}},
                                  .explanation = "Big eyes."}));
}

TEST(Gift, WithoutAnEqualsSignEveryPositiveWeightMustBePicked) {
    const Question question = only_question("Even? {~%33.333%2 ~%-100%3 ~%66,667%4 ~5 ~%0%7}");

    EXPECT_EQ(question.kind, QuestionKind::multiple);
    EXPECT_EQ(correct_answers(question), (Texts{"2", "4"}));
}

TEST(Gift, PartCreditIsWrongAndKeepsItsFeedback) {
    const Question choice = only_question("Q {=a ~%50%b#Close. =%0%c ~%100%d}");
    const Question typed = only_question("Q {=Tartu =%75%Tarto#Spelling. =%0%*#Look south.}");
    const Question number = only_question("Q {#=%50%10:2#Close. =10 ~#Count again.}");

    EXPECT_EQ(correct_answers(choice), (Texts{"a", "d"}));
    EXPECT_EQ(choice.options[1].feedback, "Close.");
    EXPECT_EQ(typed.options, (std::vector<Option>{{"Tartu", true}, {"Tarto", false, "Spelling."}}));
    EXPECT_EQ(typed.hint, "Look south.");
    EXPECT_EQ(number.numbers, (std::vector<NumberKey>{{10, 2, false, "Close."}, {10, 0, true}}));
    EXPECT_EQ(number.hint, "Count again.");
}

TEST(Gift, FirstFeedbackOfTrueOrFalseIsForTheWrongResponse) {
    EXPECT_EQ(only_question("Ice sinks. {FALSE#It floats.#Right.}").options,
              (std::vector<Option>{{"true", false, "It floats."}, {"false", true, "Right."}}));
    EXPECT_EQ(answers_of(imported("a{T}\n\nb{TRUE}\n\nc{F}\n\nd{ False }")),
              (Texts{"true", "true", "false", "false"}));
    EXPECT_EQ(only_question("Which letter? {=T}").kind, QuestionKind::text);
    EXPECT_TRUE(warns_once("ca{t}s", "small t"));
}

TEST(Gift, NumbersHaveTolerancesAndRanges) {
    EXPECT_EQ(only_question("Q {#-5}").numbers, (std::vector<NumberKey>{{-5, 0}}));
    EXPECT_EQ(only_question("Q {#5:0.1}").numbers,
              (std::vector<NumberKey>{{5, *Rational::of(1, 10)}}));
    EXPECT_EQ(only_question("Q {#-7..-1}").numbers, (std::vector<NumberKey>{{-4, 3}}));
    EXPECT_EQ(correct_answers(only_question("Q {#=0,50 =1e3 ####Why.}")), (Texts{"0.5", "1000"}));
    EXPECT_TRUE(is_skipped("Q {#five}", "isn't a number"));
    EXPECT_TRUE(is_skipped("Q {#1,500}", "Write 1500 or 1.500"));
    EXPECT_TRUE(warns_once("Q {#1.500}", "was read as 1.5"));
}

TEST(Gift, OnlyTheKnownEscapesLoseTheirBackslash) {
    EXPECT_EQ(text_of(R"(\: \# \= \{ \} \~ \\ \t a\nb)"), ": # = { } ~ \\ \\t a\nb");
    EXPECT_EQ(option_texts(only_question(R"(Q {=\\ ~\= ~a\#b ~50%})")),
              (Texts{"\\", "=", "a#b", "50%"}));
    EXPECT_EQ(text_of("Solve: y = 2x # 3"), "Solve: y = 2x # 3");
}

TEST(Gift, TextAfterTheBracesMakesAGap) {
    EXPECT_EQ(only_question("A {=cat ~dog} purrs.").text, "A ___ purrs.");
    EXPECT_EQ(only_question("{=Cats} purr.").text, "___ purr.");
    EXPECT_EQ(only_question("[markdown]**A**{=b}c _d_").text, "A___c d");
    EXPECT_EQ(only_question("[html]<p>Who purrs? {=cat}</p>").text, "Who purrs?");
    EXPECT_EQ(only_question("Who purrs? {=cat} // easy").text, "Who purrs?");
}

TEST(Gift, CategoryHoldsUntilTheNext) {
    const ImportReport report =
        imported("a{T}\n$CATEGORY: $course$/top/Maths/km//h\nb{T}\n\nc{T}\n\n"
                 "$CATEGORY: Year 8: lines\n\nd{T}");
    Texts categories;
    for (const Question& question : report.bank.questions) {
        categories.push_back(question.category);
    }

    EXPECT_EQ(categories, (Texts{"", "Maths / km/h", "Maths / km/h", "Year 8: lines"}));
}

TEST(Gift, BadQuestionsAreSkippedWithTheirLineAndTheRestKept) {
    const ImportReport report =
        imported("// Notes\nRead this.\n\nTell us. {}\n\nKept {T}\n\n"
                 "Pair {=a -> 1 =b -> 2}\n\nOpen {=a\n\nOne {T}\nTwo {F}\n\n"
                 "None {~a ~b}\n\nAlso kept {=H2O#ice -> water}");
    const std::vector<std::pair<std::string, std::string>> expected{
        {"line 2", "description"}, {"line 4", "essay"},          {"line 8", "matching"},
        {"line 10", "pair up"},    {"line 12", "more than one"}, {"line 15", "No answer"}};

    EXPECT_EQ(answers_of(report), (Texts{"true", "H2O"}));
    ASSERT_EQ(report.skipped.size(), expected.size());
    for (std::size_t at = 0; at < expected.size(); ++at) {
        EXPECT_EQ(report.skipped[at].where, expected[at].first);
        EXPECT_TRUE(mentions(report.skipped[at].reason, expected[at].second));
    }
}

TEST(Gift, EmptyLinesAndCommentsBetweenAnswersEndNothing) {
    EXPECT_EQ(option_texts(only_question("Q {\n=a\n\n// why\n~b\n\n}")), (Texts{"a", "b"}));
    EXPECT_EQ(answers_of(imported("::1::a {T}\n::2::b {F}")), (Texts{"true", "false"}));
}

TEST(Gift, AnUnescapedEquationIsNeverMisreadInSilence) {
    const std::string by_line = "Solve. {\n=x = 5\n~x = 3#Since 3+1=4.\n}";

    EXPECT_EQ(option_texts(imported(by_line).bank.questions[0]), (Texts{"x = 5", "x = 3"}));
    EXPECT_TRUE(warns_once(by_line, "read as text"));
    EXPECT_TRUE(warns_once("Solve. {=x=5 ~3}", "\\="));
    EXPECT_TRUE(warns_once("Solve. {=y = 2x}", "\\="));
    EXPECT_EQ(correct_answers(only_question("Q {=a\u00A0=b}")), (Texts{"a", "b"}));
}

TEST(Gift, BoardsAreComparedExactly) {
    EXPECT_EQ(only_question("Q {=London ~london ~London. ~Lon don}").options.size(), 4U);
    EXPECT_TRUE(warns_once("Q {=a ~b ~b}", "twice"));
}

TEST(Markup, HtmlBecomesReadableText) {
    EXPECT_EQ(text_of("[html]<p>x<sup>2</sup> + H<sub>2</sub>O &lt; 5&nbsp;&euro;</p>"),
              "x² + H₂O < 5 €");
    EXPECT_EQ(text_of("[html]2<sup>a+b</sup>, 1<sup>st</sup>"), "2^(a+b), 1st");
    EXPECT_EQ(text_of("[html]<p>One\n<b>t</b>wo</p><ol><li>a<li><p>b</ol>c<br>d"),
              "One two\n1. a\n2. b\nc\nd");
    EXPECT_EQ(text_of("[html]<table><tr><td>x<td>1<tr><td>y<td>2</table>"), "x | 1\ny | 2");
    EXPECT_EQ(text_of("[html]<pre>if a:\n    b</pre>"), "if a:\n    b");
    EXPECT_EQ(text_of("[html]a<script>b</script><!-- c --><o:p title='>'>d</o:p> 1 < 2"),
              "ad 1 < 2");
}

TEST(Markup, AnswersTakeTheQuestionsMarkupUnlessTheyHaveTheirOwn) {
    EXPECT_EQ(option_texts(only_question("[html]Q {=<b>a</b> ~[plain]<b>b</b> ~[markdown]*c*}")),
              (Texts{"a", "<b>b</b>", "c"}));
    EXPECT_EQ(option_texts(only_question("[markdown]Q {=> 5 ~- 5 ~1990. ~`<b>`}")),
              (Texts{"> 5", "- 5", "1990.", "<b>"}));
}

TEST(Markup, UntaggedTextIsPlainUnlessItIsClearlyHtml) {
    EXPECT_EQ(text_of("Is a<b and b>c, R&D; or **2*3*4** what <br> does?"),
              "Is a<b and b>c, R&D; or **2*3*4** what <br> does?");
    EXPECT_EQ(imported("x<sup>2</sup> <name> {T}").bank.questions[0].text, "x² <name>");
    EXPECT_TRUE(warns_once("a<b &amp; c {T}", "looks like HTML"));
}

TEST(Markup, WhatCannotBeShownGetsAWarning) {
    EXPECT_TRUE(warns_once("[html]Who? <img src='a.png'> {T}", "line 1: A linked picture"));
    EXPECT_TRUE(warns_once("[markdown]Who? ![](a.png) {T}", "picture"));
    EXPECT_TRUE(warns_once("[html]Who? <audio src='a'>old browser</audio> {T}", "sound"));
    EXPECT_TRUE(warns_once("[html]Who? <a href='a.MP3'>Listen</a> {T}", "sound"));
    EXPECT_TRUE(warns_once("[html]Is <math><mi>x</mi></math> odd? {T}", "formula"));
    EXPECT_TRUE(warns_once("Is $$x^2$$ odd? {T}\n\nIs \\(y\\)? {F}", "line 1, line 3: A formula"));
    EXPECT_TRUE(is_skipped("[html]Which? {=<img src\\='a.png'> ~b}", "can't be shown"));
}

TEST(Markup, AnEmbeddedPictureDoesNotCountTowardsTheLengthLimit) {
    const std::string file = "[html]Who?<img src='data:," + repeated("A", 200'000) + "'>{T}";

    EXPECT_EQ(imported(file).bank.questions[0].text, "Who?");
}

TEST(Gift, AnAnswerThatIsBothRightAndWrongIsShownOnceAsRight) {
    const std::string file = "Q {~a#No. ~b =a#Yes.}";
    const Question read = imported(file).bank.questions.at(0);

    EXPECT_TRUE(warns_once(file, "both a right and a wrong"));
    EXPECT_EQ(option_texts(read), (Texts{"a", "b"}));
    EXPECT_TRUE(read.options[0].correct);
    EXPECT_EQ(read.options[0].feedback, "Yes.");
}

} // namespace
} // namespace chalkade::test
