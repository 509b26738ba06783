#include "common/questions/generators/template.hpp"
#include "tests/common/generators/drawn.hpp"

#include <gtest/gtest.h>

#include <set>

namespace chalkade::test {
namespace {

using namespace generators;

std::string filled(std::string_view text, Value value, std::string_view language = "en") {
    const Result<std::string> result = fill_template(text, {{"a", value}}, notation_of(language));
    return result ? *result : result.error().code;
}

/// The same for every seed, or the test fails.
Error error_of(const Question& question) {
    std::vector<Error> errors;
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Random random(seed);
        const auto generated = generate_question(question, "en", random);
        errors.push_back(generated ? Error{} : generated.error());
        EXPECT_EQ(errors.back(), errors.front());
    }
    return errors.front();
}

TEST(Templates, WordingFollowsTheValue) {
    EXPECT_EQ(filled("{a} {a|1=apple|apples}", 1), "1 apple");
    EXPECT_EQ(filled("{a} {a|1=õun|õuna}", 11), "11 õuna");
    EXPECT_EQ(filled("cat{a|1=|s}", 1), "cat");
    EXPECT_EQ(filled("{a|<=less|==equal|more}", std::string_view("=")), "equal");
    EXPECT_EQ(filled("{a|1/2=half|part}", Fraction{1, 2}), "half");
    EXPECT_EQ(filled("{{{ a }}}", 3), "{3}");
}

TEST(Templates, EachLanguageWritesNumbersAndTimesItsOwnWay) {
    EXPECT_EQ(filled("{a}", 999), "999");
    EXPECT_EQ(filled("{a}", 4500), "4,500");
    EXPECT_EQ(filled("{a}", 4500, "et"), "4500");
    EXPECT_EQ(filled("{a}", 4500, ""), "4500");
    EXPECT_EQ(filled("{a}", 10'000, "et"), "10\u00A0000");
    EXPECT_EQ(filled("{a}", ClockTime{3, 5}), "3:05");
    EXPECT_EQ(filled("{a}", ClockTime{3, 30}, "et"), "3.30");
}

TEST(Templates, PicturesTakeThePictureNotationInAnyLanguage) {
    Question question = pattern("clock 30");
    question.picture = "clock:{answer}";
    question.options[1] = {.picture = "clock:{wrong1}"};
    const Drawn drawn(question, 1, "et");

    EXPECT_EQ(drawn.question.picture, "clock:" + drawn.text("hour") + ":30");
    EXPECT_EQ(drawn.question.options[0].text, drawn.text("hour") + ".30");
    EXPECT_FALSE(drawn.question.options[1].misconception.empty());
}

TEST(Templates, ATypedAnswerNeedsNoThousandsMark) {
    Question question = pattern("add_round 10000");
    question.kind = QuestionKind::text;
    const Drawn drawn(question, 1);

    EXPECT_EQ(drawn.question.options[0].text, std::to_string(drawn["a"] + drawn["b"]));
}

TEST(Templates, EveryTextIsFilledAndTheRestIsKept) {
    Question question = pattern("  Add   20 ", "{a}");
    question.hint = "{b}";
    question.explanation = "{answer}";
    question.options[1].feedback = "{wrong1}";
    question.skill = "Adding";
    const Drawn drawn(question, 1);

    EXPECT_EQ(drawn.question.text, drawn.text("a"));
    EXPECT_EQ(drawn.question.hint, drawn.text("b"));
    EXPECT_EQ(drawn.question.explanation, drawn.text("answer"));
    EXPECT_EQ(drawn.question.options[1].feedback, drawn.text("wrong1"));
    EXPECT_EQ(drawn.question.skill, "Adding");
    EXPECT_EQ(drawn.question.generator, "");
}

TEST(Templates, TheSeedAloneDecidesTheQuestion) {
    std::set<std::string> records;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const Drawn drawn(pattern("add 100"), seed);
        EXPECT_EQ(Drawn(pattern("add 100", "{a}"), seed, "et").record, drawn.record);
        records.insert(drawn.record);
    }
    EXPECT_GT(records.size(), 90U);
}

TEST(Templates, AnUnknownValueIsNamedBesideTheKnownOnes) {
    Question question = pattern("add 20");
    question.explanation = "{total}";

    EXPECT_EQ(error_of(question),
              (Error{"unknown_template_value", "The generator gives no {total}. It gives {a}, {b}, "
                                               "{answer}, {wrong1}, {wrong2}."}));
}

TEST(Templates, ABrokenTemplateFailsWhateverIsDrawn) {
    for (const char* text : {"{a", "a}", "{a{b}}", "{a|apple|apples}", "{a|1=apple|2=apples}",
                             "{a|2=two|three|many}"}) {
        EXPECT_EQ(error_of(pattern("add 5", text)).code, "bad_template") << text;
    }
    EXPECT_EQ(error_of(pattern("add 5", "{}")).code, "unknown_template_value");
}

TEST(Templates, TheCorrectBoardCannotShowAWrongValue) {
    Question question = pattern("add 20");
    question.options[0].text = "{wrong2} cm";

    EXPECT_EQ(error_of(question).code, "bad_template");
}

TEST(Templates, ABadGeneratorIsRefusedWithWhatItTakes) {
    EXPECT_EQ(error_of(pattern("sum 20")),
              (Error{"unknown_generator", "There is no generator called \"sum\"."}));
    EXPECT_EQ(error_of(pattern("")).code, "unknown_generator");
    EXPECT_EQ(error_of(pattern("add 4")).message,
              "The generator \"add\" takes one limit, from 5 to 10000, but has \"4\".");
    for (const char* generator :
         {"add", "add 20 30", "add -20", "add 20x", "add 2.5", "add 99999999999", "add 10001",
          "clock 7", "clock 60", "place_value 500", "coins 10", "add_product 3", "multiply 2 0"}) {
        EXPECT_EQ(error_of(pattern(generator)).code, "bad_generator_arguments") << generator;
    }
}

} // namespace
} // namespace chalkade::test
