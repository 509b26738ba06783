#include "common/questions/generators/recipe.hpp"
#include "tests/common/generators/drawn.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <set>

namespace chalkade::test {
namespace {

constexpr std::uint64_t seeds = 600;
const std::string wrongs[] = {"wrong1", "wrong2"};
const std::string boards[] = {"answer", "wrong1", "wrong2"};

using Solution = std::function<int(const Drawn&)>;

int sum(const Drawn& d) {
    return d["a"] + d["b"];
}

int difference(const Drawn& d) {
    return d["a"] - d["b"];
}

int from_places(const Drawn& d) {
    return 1000 * d["thousands"] + 100 * d["hundreds"] + 10 * d["tens"] + d["ones"];
}

int worth_of_digit(const Drawn& d) {
    const std::string& digits = d.text("a");
    EXPECT_EQ(digits.find(d.text("digit")), digits.rfind(d.text("digit"))) << digits;
    return std::stoi(d.text("digit") +
                     std::string(digits.size() - 1 - digits.find(d.text("digit")), '0'));
}

int corners_of(const std::string& shape) {
    const std::map<std::string, int> corners{{"circle", 0},    {"triangle", 3}, {"square", 4},
                                             {"rectangle", 4}, {"pentagon", 5}, {"hexagon", 6}};
    return corners.at(shape);
}

struct NumberCase {
    std::string generator;
    /// No board goes above it.
    int limit;
    Solution solve;
};

const std::vector<NumberCase> number_cases{
    {"count 10", 10, [](auto& d) { return std::clamp(d["answer"], 2, 10); }},
    {"after 100", 100, [](auto& d) { return d["a"] + 1; }},
    {"before 10000", 10'000, [](auto& d) { return d["a"] - 1; }},
    {"count_in_steps 2 5 10", 100, [](auto& d) { return d["c"] + d["b"] - d["a"]; }},
    {"place_value 100", 100, from_places},
    {"place_value 10000", 10'000, from_places},
    {"digit_value 1000", 1000, worth_of_digit},
    {"digit_value 10000", 10'000, worth_of_digit},
    {"largest 8", 8,
     [](auto& d) {
         return std::max({d["answer"], d["wrong1"], d["wrong2"]});
     }},
    {"smallest 999", 999,
     [](auto& d) {
         return std::min({d["answer"], d["wrong1"], d["wrong2"]});
     }},
    {"add 10", 10, sum},
    {"add 100", 100, sum},
    {"add_carry 20", 20, sum},
    {"add_carry 100", 100, sum},
    {"add_round 10000", 10'000, sum},
    {"subtract 20", 20, difference},
    {"subtract_borrow 20", 20, difference},
    {"subtract_borrow 100", 100, difference},
    {"subtract_round 1000", 1000, difference},
    {"missing_part 20", 20, [](auto& d) { return d["whole"] - d["a"]; }},
    {"multiply 2 5 9", 100, [](auto& d) { return d["a"] * d["b"]; }},
    {"divide 2 7", 100, [](auto& d) { return d["a"] % d["b"] == 0 ? d["a"] / d["b"] : -1; }},
    {"add_product", 200, [](auto& d) { return d["a"] + d["b"] * d["c"]; }},
    {"subtract_product", 200, [](auto& d) { return d["a"] - d["b"] * d["c"]; }},
    {"add_quotient", 200,
     [](auto& d) { return d["b"] % d["c"] == 0 ? d["a"] + d["b"] / d["c"] : -1; }},
    {"bracket_product", 200, [](auto& d) { return sum(d) * d["c"]; }},
    {"coins 10 5", 100, [](auto& d) { return 10 * d["a"] + 5 * d["b"]; }},
    {"change 10 50", 50, [](auto& d) { return d["paid"] - d["price"]; }},
    {"convert 100", 1000, [](auto& d) { return 100 * d["a"] + d["b"]; }},
    {"convert 60", 1000, [](auto& d) { return 60 * d["a"] + d["b"]; }},
    {"corners 6", 10, [](auto& d) { return corners_of(d.text("shape")); }},
    {"perimeter 12", 100, [](auto& d) { return 2 * d["width"] + 2 * d["height"]; }},
    {"square_perimeter 10", 100, [](auto& d) { return 4 * d["side"]; }},
};

/// Their questions are solved in the tests of the pack that words them.
const std::set<std::string> about_lines{
    "graph_formula", "formula_graph",   "table_formula",     "points_formula",
    "words_formula", "growing_formula", "shrinking_formula", "graph_slope",
    "points_slope",  "formula_slope",   "formula_intercept", "graph_intercept",
    "line_value",    "line_point",      "graph_point",       "lines_crossing"};

void for_each_draw(const std::string& generator, const std::function<void(const Drawn&)>& check) {
    for (std::uint64_t seed = 0; seed < seeds && !testing::Test::HasFailure(); ++seed) {
        const Drawn drawn(pattern(generator), seed);
        SCOPED_TRACE(generator + ": " + drawn.record);
        check(drawn);
    }
}

TEST(Generators, EveryGeneratorHasItsAnswerCheckedHere) {
    std::set<std::string> checked{"compare", "clock", "shape", "fraction", "unit_fraction"};
    checked.insert(about_lines.begin(), about_lines.end());
    for (const NumberCase& each : number_cases) {
        checked.insert(each.generator.substr(0, each.generator.find(' ')));
    }
    for (const generators::Recipe& recipe : generators::all_recipes()) {
        EXPECT_EQ(checked.erase(std::string(recipe.name)), 1U) << recipe.name;
    }
}

TEST(Generators, TheAnswerIsRightAndEveryBoardIsInRange) {
    for (const NumberCase& each : number_cases) {
        for_each_draw(each.generator, [&each](const Drawn& drawn) {
            EXPECT_EQ(drawn["answer"], each.solve(drawn));
            EXPECT_GT(drawn["answer"], 0);
            for (const std::string& board : boards) {
                EXPECT_GE(drawn[board], 0);
                EXPECT_LE(drawn[board], each.limit);
            }
        });
    }
}

TEST(Generators, PickingTheMiddleValueIsNoWayToWin) {
    for (const NumberCase& each : number_cases) {
        std::uint64_t middles = 0;
        for_each_draw(each.generator, [&middles](const Drawn& d) {
            middles += (d["wrong1"] < d["answer"]) != (d["wrong2"] < d["answer"]) ? 1 : 0;
        });
        EXPECT_LT(middles, seeds * 42 / 100) << each.generator;
    }
}

/// Every small argument, and a spread of the large ones.
std::vector<std::string> every_use_of(const generators::Recipe& recipe) {
    std::vector<std::string> uses;
    const generators::Takes& takes = recipe.takes;
    for (int number = takes.low; number <= takes.high; ++number) {
        using Among = generators::Takes::Among;
        const bool is_power = number == 100 || number == 1000 || number == 10'000;
        const bool allowed = takes.among == Among::powers_of_ten
                                 ? is_power
                                 : takes.among == Among::all || number % 5 == 0;
        if (allowed && (number <= 110 || is_power || number % 333 == 0)) {
            std::string use(recipe.name);
            for (std::size_t count = 0; count < takes.fewest; ++count) {
                use += " " + std::to_string(number);
            }
            uses.push_back(use);
        }
    }
    return uses;
}

TEST(Generators, AnyAllowedArgumentGivesThreeDifferentBoardsAndOnlyLinesGoNegative) {
    for (const generators::Recipe& recipe : generators::all_recipes()) {
        const std::vector<std::string> uses = every_use_of(recipe);
        const bool signed_numbers = about_lines.contains(std::string(recipe.name));
        ASSERT_FALSE(uses.empty()) << recipe.name;
        for (std::uint64_t seed = 0; seed < (signed_numbers ? 1000U : 4000U); ++seed) {
            const std::string& use = uses[seed % uses.size()];
            const Drawn drawn(pattern(use), seed);
            const std::vector<Option>& options = drawn.question.options;
            ASSERT_TRUE(options[0].text != options[1].text && options[0].text != options[2].text &&
                        options[1].text != options[2].text &&
                        (signed_numbers || drawn.record.find('-') == std::string::npos))
                << use << ": " << drawn.record;
            ASSERT_TRUE(options[0].misconception.empty() && !options[1].misconception.empty() &&
                        !options[2].misconception.empty())
                << use;
        }
    }
}

TEST(Generators, CarryingAndBorrowingAlwaysCrossATen) {
    for (const std::string limit : {"20", "100", "1000"}) {
        for_each_draw("add_carry " + limit,
                      [](const Drawn& d) { EXPECT_GT(d["a"] % 10 + d["b"] % 10, 10); });
        for_each_draw("subtract_borrow " + limit,
                      [](const Drawn& d) { EXPECT_LT(d["a"] % 10, d["b"] % 10); });
    }
}

TEST(Generators, AWrongBoardHoldsTheSlipThatItIsNamedFor) {
    const std::tuple<std::string, std::string, Solution> cases[] = {
        {"add_carry 100", "forgot_carry", [](auto& d) { return sum(d) - 10; }},
        {"add 100", "wrong_operation", [](auto& d) { return std::abs(difference(d)); }},
        {"subtract 20", "wrong_operation", sum},
        {"subtract_borrow 100", "forgot_borrow", [](auto& d) { return difference(d) + 10; }},
        {"subtract_borrow 100", "smaller_from_larger",
         [](auto& d) { return (d["a"] / 10 - d["b"] / 10) * 10 + d["b"] % 10 - d["a"] % 10; }},
        {"place_value 100", "swapped_digits", [](auto& d) { return 10 * d["ones"] + d["tens"]; }},
        {"multiply 7", "wrong_operation", sum},
        {"add_product", "left_to_right", [](auto& d) { return sum(d) * d["c"]; }},
        {"subtract_product", "left_to_right", [](auto& d) { return difference(d) * d["c"]; }},
        {"add_quotient", "left_to_right", [](auto& d) { return sum(d) / d["c"]; }},
        {"bracket_product", "ignored_brackets", [](auto& d) { return d["a"] + d["b"] * d["c"]; }},
        {"clock 15", "swapped_hands", [](auto&) { return 3; }},
        {"convert 100", "ignored_units", sum},
        {"fraction 8", "counted_unshaded", [](auto& d) { return d["parts"] - d["shaded"]; }},
        {"perimeter 9", "area_for_perimeter", [](auto& d) { return d["width"] * d["height"]; }},
    };
    for (const auto& [generator, misconception, slip] : cases) {
        std::uint64_t seen = 0;
        for_each_draw(generator, [&, name = misconception, expected = slip](const Drawn& drawn) {
            for (const std::size_t index : {0U, 1U}) {
                if (drawn.question.options[index + 1].misconception == name) {
                    EXPECT_EQ(drawn[wrongs[index]], expected(drawn)) << name;
                    ++seen;
                }
            }
        });
        EXPECT_GT(seen, seeds / 10) << generator << " seldom gives " << misconception;
    }
}

TEST(Generators, TheSignIsTheTrueOne) {
    for_each_draw("compare 20", [](const Drawn& d) {
        EXPECT_EQ(d.text("answer"), d["a"] == d["b"] ? "=" : (d["a"] < d["b"] ? "<" : ">"));
    });
}

TEST(Generators, EveryTimeIsOnAClockFace) {
    for_each_draw("clock 0 15 30 55", [](const Drawn& drawn) {
        EXPECT_EQ(drawn["answer"], drawn["hour"]);
        EXPECT_EQ(drawn.second_number("answer"), drawn["minute"]);
        for (const std::string& board : boards) {
            EXPECT_TRUE(drawn[board] >= 1 && drawn[board] <= 12);
            EXPECT_LT(drawn.second_number(board), 60);
        }
    });
}

TEST(Generators, ASquareIsNeverWrongBesideARectangleNorTheOtherWayRound) {
    for (const int most : {4, 6}) {
        for_each_draw("shape " + std::to_string(most), [most](const Drawn& drawn) {
            for (const std::string& wrong : wrongs) {
                EXPECT_NE(corners_of(drawn.text(wrong)), corners_of(drawn.text("answer")));
                EXPECT_LE(corners_of(drawn.text(wrong)), most);
            }
        });
    }
}

TEST(Generators, NoWrongFractionEqualsTheRightOneOrReachesAWhole) {
    for (const char* generator : {"fraction 10", "unit_fraction 5"}) {
        for_each_draw(generator, [](const Drawn& drawn) {
            EXPECT_EQ(drawn.text("answer"), drawn.text("shaded") + "/" + drawn.text("parts"));
            for (const std::string& wrong : wrongs) {
                const int parts = drawn.second_number(wrong);
                EXPECT_NE(drawn[wrong] * drawn["parts"], drawn["shaded"] * parts);
                EXPECT_TRUE(drawn[wrong] >= 1 && drawn[wrong] < parts && parts <= 12);
            }
        });
    }
}

} // namespace
} // namespace chalkade::test
