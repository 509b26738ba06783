#include "common/core/hash.hpp"
#include "common/core/random.hpp"
#include "common/core/rational.hpp"
#include "common/core/text.hpp"
#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

#include <set>

namespace chalkade {
namespace {

std::string read_back(std::string_view typed) {
    const std::optional<Rational> number = parse_number(typed);
    return number ? to_string(*number) : "unreadable";
}

TEST(Numbers, AreReadAsPeopleTypeThem) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"42", "42"},
        {" 42.0 ", "42"},
        {"-5", "-5"},
        {"−5", "-5"},
        {"+ 7", "7"},
        {"0,5", "0.5"},
        {".5", "0.5"},
        {"5.", "5"},
        {"1/2", "0.5"},
        {"2 / 6", "1/3"},
        {"-1 1/2", "-1.5"},
        {"10 000", "10000"},
        {"1.5e3", "1500"},
        {"25E-2", "0.25"},
        {"1\u00A0234,5", "1234.5"},
        {"007", "7"},
        {"-0", "0"},
        {"0e999999999", "0"},
        {"1.50000000000000000000000", "1.5"}};
    for (const auto& [typed, expected] : cases) {
        EXPECT_EQ(read_back(typed), expected) << typed;
    }
}

TEST(Numbers, ThatAreMalformedOrTooLargeAreNotGuessedAt) {
    for (const char* typed : {"", "-", ".", "abc", "1 2", "1.2.3", "1/0", "1/", "--1", "5 apples",
                              "1e", "1e999999999", "1e-99", "1234567890123456789012"}) {
        EXPECT_EQ(read_back(typed), "unreadable") << typed;
    }
}

TEST(Numbers, PrintAndReadBackTheSame) {
    Random random(1);
    for (std::uint64_t round = 0; round < test::seed_count(2'000); ++round) {
        const std::int32_t numerator = random.between(-100'000, 100'000);
        const Rational number = Rational::of(numerator, random.between(1, 400)).value();
        ASSERT_EQ(parse_number(to_string(number)), number) << to_string(number);
        ASSERT_EQ(parse_number(to_string(number, ',')), number) << to_string(number);
    }
}

TEST(Rational, ArithmeticIsExact) {
    const Rational third = Rational::of(1, 3).value();

    EXPECT_EQ(third.times(3), Rational(1));
    EXPECT_EQ(parse_number("0.1")->plus(*parse_number("0.2")), parse_number("0.3"));
    EXPECT_EQ(third.minus(1), Rational::of(2, -3));
    EXPECT_GT(third, *parse_number("0.333333333333333333"));
    EXPECT_FALSE(third.divided_by(0));
    EXPECT_FALSE(parse_number("1e17")->times(*parse_number("1e17")));
}

TEST(Rational, ToleranceIncludesItsEdges) {
    const Rational pi = *parse_number("3.1415");
    const Rational tolerance = *parse_number("0.0005");

    EXPECT_TRUE(parse_number("3.141")->within(tolerance, pi));
    EXPECT_TRUE(parse_number("3.142")->within(tolerance, pi));
    EXPECT_FALSE(parse_number("3.14201")->within(tolerance, pi));
}

TEST(Text, ComparesWithoutCaseOrSpacingInAnyScript) {
    EXPECT_EQ(fold_for_comparison("  ŠOKOLAAD \u00A0 ÕUN "), "šokolaad õun");
    EXPECT_EQ(fold_for_comparison("МОСКВА Việt"), fold_for_comparison("москва VIỆT"));
    EXPECT_EQ(fold_for_comparison("ΟΔΟΣ"), fold_for_comparison("οδος"));
    EXPECT_EQ(fold_for_comparison("Grant’s"), "grant's");
    EXPECT_NE(fold_for_comparison("õun"), fold_for_comparison("oun"));
}

TEST(Text, CountsCharactersAndRefusesBrokenUtf8) {
    EXPECT_EQ(count_characters("Jüri 🦔"), 6U);
    EXPECT_EQ(to_utf8(to_code_points("aõ€🦔")), "aõ€🦔");
    for (const char* broken : {"\xC3", "\xC0\x80", "\xED\xA0\x80", "\xF5\x80\x80\x80", "\x80"}) {
        EXPECT_FALSE(is_valid_utf8(broken));
    }
}

TEST(Random, GivesThePublishedSplitMix64Sequence) {
    Random random(1234567);

    EXPECT_EQ(random.next(), 6457827717110365317ULL);
    EXPECT_EQ(random.next(), 3203168211198807973ULL);
}

TEST(Random, ReachesBothEndsOfARangeAndEveryOrder) {
    Random random(5);
    std::set<std::int32_t> drawn;
    std::set<std::vector<int>> orders;
    for (int round = 0; round < 200; ++round) {
        drawn.insert(random.between(-1, 1));
        std::vector<int> items{1, 2, 3};
        random.shuffle(items);
        orders.insert(items);
    }

    EXPECT_EQ(drawn, (std::set<std::int32_t>{-1, 0, 1}));
    EXPECT_EQ(orders.size(), 6U);
}

TEST(Hasher, SeesValuesAndNotWidths) {
    EXPECT_EQ(Hasher().add(std::int16_t{-1}).value(), Hasher().add(std::int64_t{-1}).value());
    EXPECT_NE(Hasher().add("ab").add("c").value(), Hasher().add("a").add("bc").value());
}

} // namespace
} // namespace chalkade
