#include "common/games/bloom/maths/report.hpp"
#include "common/questions/bank.hpp"
#include "common/questions/generators/generator.hpp"
#include "common/questions/line_figures.hpp"
#include "server/files/files.hpp"
#include "tests/packs/read_lines.hpp"
#include "tests/packs/spelling.hpp"
#include "tests/support/process.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <map>
#include <regex>
#include <set>

namespace chalkade::test {
namespace {

constexpr int draws = 60;

bool mentions(const std::string& text, std::initializer_list<const char*> words) {
    return std::any_of(words.begin(), words.end(),
                       [&](const char* word) { return text.find(word) != std::string::npos; });
}

SeenLine line_of_picture(const std::string& item) {
    const std::vector<SeenPoint> points = points_of_picture(item);
    const SeenLine line = line_through(points.at(0), points.at(1));
    for (const SeenPoint point : points) {
        EXPECT_TRUE(line.holds(point)) << item;
    }
    return line;
}

/// The line that a question shows, in whichever form.
SeenLine line_in(const Question& question) {
    const std::string text = plainly(question.text);
    if (const std::vector<SeenLine> formulas = formulas_in(text); !formulas.empty()) {
        return formulas.front();
    }
    if (!question.picture.empty()) {
        return line_of_picture(question.picture);
    }
    if (const std::vector<SeenPoint> points = points_in(text); !points.empty()) {
        return line_through(points.at(0), points.at(1));
    }
    const std::vector<double> numbers = numbers_in(text);
    const bool falls = mentions(text, {"falls", "loses", "langeb", "voolab välja"});
    return {falls ? -numbers.at(1) : numbers.at(1), numbers.at(0)};
}

SeenLine line_on(const Option& board) {
    return board.text.empty() ? line_of_picture(board.picture)
                              : formulas_in(plainly(board.text)).at(0);
}

bool offers_lines(const Question& question) {
    return question.options[0].text.empty() || question.options[0].text.starts_with("y");
}

/// Works the question out from what the pupil sees.
bool is_right(const Question& question, const Option& board) {
    const SeenLine line = line_in(question);
    const std::string& skill = question.skill;
    const std::string text = plainly(question.text);
    if (offers_lines(question)) {
        return line_on(board).same_as(line);
    }
    if (const std::vector<SeenPoint> points = points_in(plainly(board.text)); !points.empty()) {
        const SeenPoint point = points.front();
        return line.holds(point) && (skill != "read_intercept" || point.x == 0) &&
               (skill != "crossing_of_lines" || formulas_in(text).at(1).holds(point));
    }
    const double number = numbers_in(plainly(board.text)).at(0);
    if (skill == "value_at_x" || skill == "complete_table") {
        const double x = gap_in_table(question.picture).value_or(numbers_in(text).back());
        return near(number, line.at(x));
    }
    return near(number, skill == "read_intercept" ? line.b : line.a);
}

/// The line that a pupil gets by this slip, where that follows from the right line alone.
std::optional<SeenLine> slipped(SeenLine line, const std::string& slip) {
    const std::map<std::string, SeenLine> lines{{"a_and_b_swapped", {line.b, line.a}},
                                                {"slope_sign", {-line.a, line.b}},
                                                {"run_over_rise", {1 / line.a, line.b}},
                                                {"b_sign", {line.a, -line.b}},
                                                {"x_intercept_for_b", {line.a, -line.b / line.a}},
                                                {"dropped_b", {line.a, 0}},
                                                {"added_a_and_b", {line.a + line.b, 0}},
                                                {"slope_sign | b_sign", {-line.a, -line.b}},
                                                {"run_over_rise | b_sign", {1 / line.a, -line.b}}};
    const auto found = lines.find(slip);
    return found == lines.end() ? std::nullopt : std::optional(found->second);
}

std::string all_text(const Question& question) {
    std::string text = question.text + " " + question.hint + " " + question.explanation;
    for (const Option& option : question.options) {
        text += " " + option.text + " " + option.feedback;
    }
    return text;
}

class LinearPack : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
        const auto bytes =
            read_file(build_folder() / "share/chalkade/packs" / ("linear-" + GetParam() + ".bank"));
        ASSERT_TRUE(bytes) << bytes.error().message;
        bank = *decode_bank(as_bytes(*bytes));
    }

    void for_each_draw(const std::function<void(const Question&)>& check) const {
        for (const Question& row : bank.questions) {
            Random random(revision_of(row));
            for (int draw = 0; draw < draws && !HasFailure(); ++draw) {
                const Result<GeneratedQuestion> made = generate_question(row, GetParam(), random);
                ASSERT_TRUE(made);
                SCOPED_TRACE(row.generator + ": " + made->values);
                check(made->question);
            }
        }
    }

    Bank bank;
};

INSTANTIATE_TEST_SUITE_P(BuiltIn, LinearPack, testing::Values("en", "et"),
                         [](const auto& pack) { return pack.param; });

TEST_P(LinearPack, HasTwentyTemplatesUnderBloomsCategoryAndAsksBloomsSkills) {
    const std::map<std::string, Label> terms = bloom::report_terms();
    std::set<std::string> shared_skills;
    for (const Question& row : bank.questions) {
        EXPECT_TRUE(terms.contains(row.category));
        if (terms.contains(row.skill)) {
            shared_skills.insert(row.skill);
        }
    }

    EXPECT_EQ(bank.questions.size(), 20U);
    EXPECT_FALSE(bank.graded);
    EXPECT_EQ(bank.language, GetParam());
    EXPECT_EQ(shared_skills,
              (std::set<std::string>{"complete_table", "crossing_of_lines", "formula_from_graph",
                                     "formula_from_table", "formula_from_words", "read_coordinates",
                                     "slope_from_points", "write_formula"}));
}

TEST_P(LinearPack, ExactlyTheMarkedBoardSolvesWhatThePupilSees) {
    for_each_draw([](const Question& question) {
        ASSERT_EQ(question.options.size(), 3U);
        for (const Option& board : question.options) {
            EXPECT_EQ(is_right(question, board), board.correct) << name_of(board);
            EXPECT_EQ(board.correct, &board == question.options.data());
        }
        EXPECT_NE(name_of(question.options[1]), name_of(question.options[2]));
    });
}

TEST_P(LinearPack, AWrongLineIsWhatItsSlipGives) {
    std::set<std::string> seen;
    for_each_draw([&seen](const Question& question) {
        for (const Option& board : question.options) {
            const std::optional<SeenLine> line =
                offers_lines(question) ? slipped(line_in(question), board.misconception)
                                       : std::nullopt;
            if (line) {
                EXPECT_TRUE(line_on(board).same_as(*line)) << name_of(board);
                seen.insert(board.misconception);
            }
        }
    });
    EXPECT_EQ(seen.size(), 9U);
}

/// A slip that a row forgot would get the last wording, which is another slip's.
TEST_P(LinearPack, EachSlipHasFeedbackOfItsOwn) {
    std::map<std::string, std::string> slip_by_feedback;
    for_each_draw([&](const Question& question) {
        for (const Option& board : question.options) {
            const std::string slip = board.misconception.substr(0, board.misconception.find(' '));
            EXPECT_EQ(slip.empty(), board.correct);
            EXPECT_EQ(board.feedback.empty(), board.correct);
            EXPECT_EQ(slip_by_feedback.emplace(board.feedback, slip).first->second, slip);
        }
    });
}

TEST_P(LinearPack, AnExplanationGivesTheRightAnswerAndAHintKeepsItBack) {
    for_each_draw([](const Question& question) {
        const Option& right = question.options[0];
        if (right.text.empty()) {
            for (const SeenPoint point : points_in(plainly(question.explanation))) {
                EXPECT_TRUE(line_on(right).holds(point));
            }
        }
        EXPECT_NE(question.explanation.find(right.text), std::string::npos);
        EXPECT_FALSE(question.hint.empty() || question.explanation.empty());
    });
    for (const Question& row : bank.questions) {
        EXPECT_EQ(row.hint.find('{'), std::string::npos);
    }
}

TEST_P(LinearPack, WritesAsASchoolbookDoesAndItsPicturesCanBeDrawn) {
    const std::regex sloppy(R"(\b[01]x|[+-] 0\b|[+-] -|/1\b|-0\b)");
    const std::string foreign_point = GetParam() == "en" ? ";\u00A0" : ",\u00A0";
    for_each_draw([&](const Question& question) {
        std::vector<std::string> pictures{question.picture};
        for (const Option& board : question.options) {
            EXPECT_FALSE(std::regex_search(plainly(board.text), sloppy)) << board.text;
            EXPECT_EQ(board.text.find('-'), std::string::npos);
            pictures.push_back(board.picture);
        }
        EXPECT_FALSE(std::regex_search(plainly(question.text), sloppy)) << question.text;
        EXPECT_FALSE(mentions(all_text(question), {" -", "(-", "\u00A0-", foreign_point.c_str()}));
        for (const std::string& item : pictures) {
            EXPECT_TRUE(item.empty() || parse_graph(item) || parse_table(item)) << item;
        }
    });
}

TEST_P(LinearPack, NeighboursSeldomGetTheSameNumbers) {
    for (const Question& row : bank.questions) {
        std::set<std::string> asked;
        for (std::uint64_t pupil = 0; pupil < 30; ++pupil) {
            Random random = Random::stream(1, pupil);
            const Question question = generate_question(row, GetParam(), random)->question;
            asked.insert(question.text + question.picture);
        }
        EXPECT_GE(asked.size(), 15U) << row.generator;
    }
}

TEST_P(LinearPack, TheLineMostLikeTheOthersIsNoWayToWin) {
    int asked = 0;
    int stands_out = 0;
    for_each_draw([&](const Question& question) {
        if (!offers_lines(question)) {
            return;
        }
        const auto alike = [&question](std::size_t one, std::size_t other) {
            const SeenLine first = line_on(question.options[one]);
            const SeenLine second = line_on(question.options[other]);
            return near(first.a, second.a) || near(first.b, second.b);
        };
        ++asked;
        stands_out += alike(0, 1) && alike(0, 2) && !alike(1, 2) ? 1 : 0;
    });
    EXPECT_LT(stands_out, asked / 3);
}

TEST_P(LinearPack, EveryWordIsInTheDictionaryOrOnTheAcceptedList) {
    std::string text;
    for_each_draw([&text](const Question& question) { text += plainly(all_text(question)) + " "; });

    EXPECT_EQ(misspelt_words(text, GetParam()), std::set<std::string>{});
}

} // namespace
} // namespace chalkade::test
