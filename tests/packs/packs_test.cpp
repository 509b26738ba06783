#include "common/questions/bank.hpp"
#include "common/questions/generators/generator.hpp"
#include "server/files/files.hpp"
#include "tests/packs/equations.hpp"
#include "tests/packs/spelling.hpp"
#include "tests/support/process.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

namespace chalkade::test {
namespace {

std::vector<std::string> words_of(const std::string& text) {
    std::istringstream stream(text);
    std::vector<std::string> words;
    for (std::string word; stream >> word;) {
        words.push_back(word);
    }
    return words;
}

bool contains(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

/// All that a pupil may take for true: wrong boards can be misspelt on purpose.
std::string true_text(const Question& question) {
    std::string text = question.text + " " + question.hint + " " + question.explanation;
    for (const Option& option : question.options) {
        text += option.correct ? " " + option.text : "";
    }
    return text;
}

class Pack : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
        const auto bytes =
            read_file(build_folder() / "share/chalkade/packs" / (GetParam() + ".bank"));
        ASSERT_TRUE(bytes) << bytes.error().message;
        const Result<Bank> bank = decode_bank(as_bytes(*bytes));
        ASSERT_TRUE(bank) << bank.error().message;
        for (const Question& question : bank->questions) {
            (question.generator.empty() ? written : maths).push_back(question);
        }
    }

    bool english() const { return GetParam() == "en"; }

    std::vector<Question> generated(std::uint64_t each) const {
        std::vector<Question> questions;
        Random random(1);
        for (const Question& pattern : maths) {
            for (std::uint64_t round = 0; round < each; ++round) {
                questions.push_back(generate_question(pattern, GetParam(), random)->question);
            }
        }
        return questions;
    }

    std::vector<Question> written_and_generated() const {
        std::vector<Question> questions = generated(100);
        questions.insert(questions.end(), written.begin(), written.end());
        return questions;
    }

    std::vector<Question> written;
    std::vector<Question> maths;
};

INSTANTIATE_TEST_SUITE_P(BuiltIn, Pack, testing::Values("en", "et"),
                         [](const auto& pack) { return pack.param; });

int count_in(const std::vector<Question>& questions, int grade, const std::string& subject) {
    const auto matches = [&](const Question& q) {
        return q.grade == grade && q.category == subject;
    };
    return static_cast<int>(std::count_if(questions.begin(), questions.end(), matches));
}

TEST_P(Pack, EveryGradeHasFiftyItemsInEachWrittenSubjectAndFourteenMathsRows) {
    for (const int grade : {1, 2, 3}) {
        EXPECT_GE(count_in(written, grade, english() ? "English" : "Eesti keel"), 50) << grade;
        EXPECT_GE(count_in(written, grade, english() ? "Nature" : "Loodusõpetus"), 50) << grade;
        EXPECT_GE(count_in(maths, grade, english() ? "Maths" : "Matemaatika"), 14) << grade;
    }
}

TEST_P(Pack, EveryItemTeachesAndHasOneRightBoardOfThreeDifferentOnes) {
    for (const Question& question : written_and_generated()) {
        SCOPED_TRACE(question.text);
        std::set<std::string> boards;
        int right = 0;
        for (const Option& option : question.options) {
            boards.insert(option.text.empty() ? option.picture : option.text);
            right += option.correct ? 1 : 0;
        }
        ASSERT_EQ(question.kind, QuestionKind::single);
        ASSERT_EQ(question.options.size(), 3U);
        ASSERT_EQ(boards.size(), 3U);
        ASSERT_FALSE(boards.contains(""));
        ASSERT_EQ(right, 1);
        ASSERT_FALSE(question.skill.empty() || question.hint.empty() ||
                     question.explanation.empty());
    }
}

/// Questions share a template when they differ in one word at most.
TEST_P(Pack, AtMostFiveWrittenItemsShareATemplate) {
    std::map<std::string, int> uses;
    for (const Question& question : written) {
        const std::vector<std::string> words = words_of(question.text);
        for (const std::string& blanked : words) {
            std::string shape;
            for (const std::string& word : words) {
                shape += &word == &blanked ? "* " : word + " ";
            }
            ++uses[shape];
        }
    }
    for (const auto& [shape, count] : uses) {
        EXPECT_LE(count, 5) << shape;
    }
}

TEST_P(Pack, MathsCoversEachGradesTopics) {
    const std::vector<std::string> topics[] = {
        {"place_value 100", "add 20", "subtract 20", "largest", "smallest", "missing_part",
         "shape"},
        {"place_value 1000", "add 100", "subtract 100", "multiply 2 3 4 5", "clock", "coins",
         "convert"},
        {"place_value 10000", "multiply", "divide", "add_product", "unit_fraction", "perimeter"}};
    for (const int grade : {1, 2, 3}) {
        for (const std::string& topic : topics[grade - 1]) {
            const auto covers = [&](const Question& row) {
                return row.grade == grade && (row.generator + " ").starts_with(topic + " ");
            };
            EXPECT_TRUE(std::any_of(maths.begin(), maths.end(), covers)) << grade << topic;
        }
    }
}

TEST(Equations, AreJudgedAsATeacherWould) {
    EXPECT_EQ(judge_equations("So 2 + 3 × 4 = 14, (2 + 3) · 4 = 14 and £1,000 − £1 = £999."),
              (std::vector<bool>{true, false, true}));
}

TEST_P(Pack, OnlyTheRightBoardMakesASumTrueAndEveryExplanationAddsUp) {
    std::size_t judged = 0;
    for (const Question& question : generated(200)) {
        for (const bool holds : judge_equations(question.explanation)) {
            ASSERT_TRUE(holds) << question.explanation;
            ++judged;
        }
        const auto gap = question.text.find("___");
        for (const Option& option : question.options) {
            std::string text = question.text;
            text = gap == std::string::npos ? "" : text.replace(gap, 3, option.text);
            for (const bool holds : judge_equations(text)) {
                ASSERT_EQ(holds, option.correct) << text;
                ++judged;
            }
        }
    }
    EXPECT_GT(judged, 20'000U);
}

TEST_P(Pack, MathsHintsKeepTheAnswerBack) {
    for (const Question& row : maths) {
        EXPECT_FALSE(contains(row.hint, "{answer") || contains(row.hint, "{wrong")) << row.hint;
    }
}

TEST_P(Pack, MathsUsesItsOwnSchoolsSigns) {
    const std::vector<std::string> foreign =
        english() ? std::vector<std::string>{"·", " : "} : std::vector<std::string>{"×", "÷"};
    for (const Question& row : maths) {
        const std::string text = true_text(row);
        EXPECT_FALSE(contains(text, foreign[0]) || contains(text, foreign[1]) ||
                     contains(text, " - "))
            << text;
    }
}

/// Estonian counts with the partitive, which has no one ending, so its nouns are listed.
TEST_P(Pack, NoPluralFollowsTheNumberOne) {
    const std::set<std::string> estonian{"kassi",     "koera",       "parti",     "lille",
                                         "senti",     "eurot",       "kümnelist", "ühelist",
                                         "sajalist",  "tuhandelist", "last",      "õhupalli",
                                         "porgandit", "mesilast",    "pähklit"};
    const std::set<std::string> singular_verbs{"is", "pops", "makes", "leaves", "comes"};
    for (const Question& question : generated(300)) {
        const std::vector<std::string> words = words_of(true_text(question));
        for (std::size_t index = 1; index < words.size(); ++index) {
            if (words[index - 1] != "1") {
                continue;
            }
            const std::string word = words[index].substr(0, words[index].find_first_of(".,:?!"));
            ASSERT_FALSE(english() ? word.ends_with('s') && !singular_verbs.contains(word)
                                   : estonian.contains(word))
                << true_text(question);
        }
    }
}

TEST_P(Pack, MathsStaysWithinItsGradeAndItsPicturesCanBeDrawn) {
    const int largest[] = {100, 1000, 10'000};
    for (const Question& question : generated(300)) {
        std::string pictures = question.picture;
        for (const Option& option : question.options) {
            pictures += " " + option.picture;
            ASSERT_EQ(option.misconception.empty(), option.correct) << question.text;
            std::string digits = option.text;
            std::erase(digits, ',');
            ASSERT_LE(std::atoi(digits.c_str()), largest[question.grade - 1]) << question.text;
        }
        for (const std::string& item : words_of(pictures)) {
            const int count = contains(item, "*") ? std::stoi(item.substr(item.find('*') + 1)) : 1;
            ASSERT_TRUE(count >= 1 && count <= 20) << item;
        }
    }
}

TEST_P(Pack, EveryWordIsInTheDictionaryOrOnTheAcceptedList) {
    std::string text;
    for (const Question& question : written_and_generated()) {
        text += true_text(question) + " " + question.skill + " ";
    }

    EXPECT_EQ(misspelt_words(text, GetParam()), std::set<std::string>{});
}

} // namespace
} // namespace chalkade::test
