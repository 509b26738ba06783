#include "common/core/text.hpp"
#include "tests/common/games/bloom/maths/numbers.hpp"
#include "tests/support/seeds.hpp"

#include <gtest/gtest.h>

namespace chalkade::bloom {
namespace {

using Why = Unreadable::Why;
using Texts = std::vector<std::string>;

template <typename T>
void expect_read(Reading<T> (*read)(std::string_view), const Texts& texts, const T& value) {
    for (const std::string& text : texts) {
        EXPECT_EQ(read(text), Reading<T>(value)) << text;
    }
}

/// The pointer is drawn with carets, under the text.
template <typename T>
void expect_refused(Reading<T> (*read)(std::string_view), Why why, const std::string& text,
                    const std::string& pointer) {
    const std::size_t at = pointer.find('^');
    EXPECT_EQ(read(text), Reading<T>(Unreadable{why, at, pointer.size() - at})) << text;
}

TEST(Formula, EveryFormInTheDesignIsRead) {
    expect_read(read_line, {"y = 2x + 3", "f(x)=2x+3", "Y=2X+3", " F ( X ) = 2 x+ 3 "}, {2, 3});
    expect_read(read_line, {"3-2x", "3 − 2x", "3–2x", "3—2x", "y=-2x+3"}, {-2, 3});
    expect_read(read_line, {"-x", "−x", "-1x", "-(x)"}, {-1, 0});
    expect_read(read_line, {"x/2", "1/2x", "0,5x", "0.5*x"}, {over(1, 2), 0});
    expect_read(read_line, {"2(x-1)"}, {2, -2});
    expect_read(read_line, {"y=4", "4", "0x+4"}, {0, 4});
}

TEST(Formula, OtherKeyboardsAndHabitsAreRead) {
    expect_read(read_line,
                {"½x", "x÷2", "x:2", ".5x", ",5x", "0,5·x", "0.5×x", "x(1/2)", "1⁄2 x",
                 "0.500000000000000000000000x"},
                {over(1, 2), 0});
    expect_read(read_line,
                {"2x + -3", "2x+(-3)", "+2x-3", "y\u00A0=\u202F2x\u00A0-\t3", "у=2х-3",
                 "ｙ＝２ｘ－３", "x+x-1-2", "(4x-6)/2", "-(3-2x)", "-2*-x-3"},
                {2, -3});
    expect_read(read_line, {"2x - -3"}, {2, 3});
    expect_read(read_line, {"1½x - 2 ¼", "3x/2 - 2 1/4", "-2 1/4 + 1,5x"},
                {over(3, 2), over(-9, 4)});
}

TEST(Formula, DecimalsAreExactSoAThirdIsNotRounded) {
    expect_read(read_line, {"0.1x+0.2x"}, {over(3, 10), 0});
    expect_read(read_line, {"0.333x"}, {over(333, 1000), 0});
}

TEST(Formula, AFractionBeforeXOrItsBracketIsAFactor) {
    expect_read(read_line, {"1/2(x+2)", "1/2x+1", "(x+2)/2", "½(x+2)"}, {over(1, 2), 1});
    expect_read(read_line, {"x+2/2"}, {1, 1});
}

TEST(Formula, WhatHasTwoMeaningsIsRefused) {
    const auto refused = [](const std::string& text, const std::string& pointer) {
        expect_refused(read_line, Why::missing_operator, text, pointer);
    };
    refused("2 3", "  ^");
    refused("x2", " ^");
    refused("2x 31", "   ^^");
    refused("1.2.3", "   ^^");
    refused("1 1/2x", "  ^");
    refused("1 ½x", "  ^");
    refused("x+1 3/2", "    ^");
    refused("2(1/2)x", " ^^^^^");
    refused("6/2(1+2)", "   ^^^^^");
    refused("x/2(3)", "   ^^^");
    refused("(x+1)2", "     ^");
    expect_refused(read_line, Why::missing_term, "2×−3", "  ^");
}

TEST(Formula, EachUnreadableTextGetsItsReasonAndAPointerInCharacters) {
    const auto refused = [](Why why, const std::string& text, const std::string& pointer) {
        expect_refused(read_line, why, text, pointer);
    };
    refused(Why::empty, "", "^");
    refused(Why::empty, " \u00A0", "^");
    refused(Why::too_long, std::string(103, '('), std::string(100, ' ') + "^^^");
    refused(Why::unknown_sign, "y = −2a + 3", "      ^");
    refused(Why::unknown_sign, "2\xFFx", " ^");
    refused(Why::unknown_sign, "2^3", " ^");
    refused(Why::unknown_sign, "x^1", " ^");
    refused(Why::missing_term, "y =", "   ^");
    refused(Why::missing_term, "−2x +", "     ^");
    refused(Why::missing_term, "2x++3", "   ^");
    refused(Why::missing_term, "2()", "  ^");
    refused(Why::missing_term, "0, 5x", "  ^");
    refused(Why::unclosed_bracket, "½(x−(1)", " ^");
    refused(Why::stray_bracket, "2x−1)", "    ^");
    refused(Why::not_linear, "1+x*x", "  ^^^");
    refused(Why::not_linear, "x^2+1", "^^^");
    refused(Why::not_linear, "3x²", " ^^");
    refused(Why::not_linear, "y=1/x", "  ^^^");
    refused(Why::not_linear, "1/(2x)", "^^^^^^");
    refused(Why::vertical, "x = 3", "^");
    refused(Why::bad_left_side, "2y = x", "^^");
    refused(Why::bad_left_side, "x = 2x", "^");
    refused(Why::bad_left_side, "=x", "^");
    refused(Why::bad_left_side, "y=x=3", "   ^");
    refused(Why::bad_left_side, "y-2x", "^");
    refused(Why::divided_by_zero, "1+x/(2-2)", "  ^^^^^^^");
    refused(Why::number_too_large, "x+10000", "  ^^^^^");
    refused(Why::number_too_large, "y=999*999", "  ^^^^^^^");
    refused(Why::number_too_large, "x+" + std::string(30, '9'), "  " + std::string(30, '^'));
}

TEST(Formula, NumbersAreReadAsATableNeedsThem) {
    expect_read(read_number, {"-1.5", "−1,5", "-3/2", "- 1 1/2", "-1½", "3/-2", "0.5*3-3"},
                over(-3, 2));
    expect_refused(read_number, Why::not_a_number, "2x", " ^");
    expect_refused(read_number, Why::missing_operator, "1 2", "  ^");
}

TEST(Formula, PointsAreReadInBothNotations) {
    expect_read(read_point,
                {"(3, -2)", "(3; −2)", "3 -2", "3,-2", " ( 3 , - 2 ) ", "(3|-2)", "(3), (-2)"},
                {3, -2});
    expect_read(read_point, {"(1,5)", "1,5", "1   5", "1 ,5", "1;5"}, {1, 5});
    expect_read(read_point,
                {"(1,5; 2)", "(1.5, 2)", "1.5,2", "1,5 2", "(1 1/2; 2)", "3/2 2", "1 1/2 2"},
                {over(3, 2), 2});
}

TEST(Formula, APointThatPartsInTwoWaysOrInNoneIsRefused) {
    for (const std::string text :
         {"3", "3-2", "3 - 2", "1,5,2", "1, 5, 2", "1,5, 2", "1 2 3", "1,2 1/2"}) {
        expect_refused(read_point, Why::not_two_coordinates, "(" + text + ")",
                       " " + std::string(text.size(), '^'));
    }
    expect_refused(read_point, Why::not_two_coordinates, "1;2;3", "   ^^");
    expect_refused(read_point, Why::missing_term, "(3; )", "   ^");
    expect_refused(read_point, Why::not_a_number, "(−3; x)", "     ^");
    expect_refused(read_point, Why::unclosed_bracket, "(3; 2", "^");
    expect_refused(read_point, Why::stray_bracket, "3; 2)", "    ^");
    expect_refused(read_point, Why::stray_bracket, "(3; 2))", "      ^");
}

TEST(Formula, LinesAndPointsAreWrittenAsInATextbook) {
    EXPECT_EQ(write_line({2, -3}), "y = 2x − 3");
    EXPECT_EQ(write_line({-1, 0}), "y = −x");
    EXPECT_EQ(write_line({0, 4}), "y = 4");
    EXPECT_EQ(write_line({0, 0}), "y = 0");
    EXPECT_EQ(write_line({over(1, 2), 1}), "y = (1/2)x + 1");
    EXPECT_EQ(write_line({over(-2, 3), over(-1, 3)}), "y = −(2/3)x − 1/3");
    EXPECT_EQ(write_point(Point{3, -2}, notation_of("en")), "(3, −2)");
    EXPECT_EQ(write_point(Point{3, -2}, notation_of("et")), "(3; −2)");
}

/// n/d times x, for a positive n, in each way that a pupil might type it.
Texts slope_terms(std::int64_t n, std::int64_t d) {
    const std::string above = std::to_string(n);
    const std::string below = std::to_string(d);
    Texts terms{above + "/" + below + "x", above + "x/" + below, "(" + above + "/" + below + ")x",
                "x*" + above + "÷" + below, above + ":" + below + "·x"};
    for (const char mark : {'.', ','}) {
        for (const char* x : {"x", "*x", "×x"}) {
            terms.push_back(to_string(over(n, d), mark) + x);
        }
    }
    return terms;
}

Texts forms_of(const Line& line, Random& random) {
    const auto size = [](const Rational& number) { return std::abs(number.numerator()); };
    const char mark = random.chance(50) ? '.' : ',';
    const std::string b = to_string(over(size(line.b), line.b.denominator()), mark);
    const std::string a_sign = line.a < 0 ? "-" : "+";
    const std::string b_sign = line.b < 0 ? "-" : "+";
    Texts forms;
    for (const std::string& term : slope_terms(size(line.a), line.a.denominator())) {
        const std::string ax = (line.a < 0 ? "-" : "") + term;
        forms.push_back(ax + b_sign + b);
        forms.push_back(ax + "+" + to_string(line.b, mark));
        forms.push_back(to_string(line.b, mark) + a_sign + term);
    }
    if (const std::optional<Rational> shift = line.b.divided_by(line.a)) {
        forms.push_back(to_string(line.a, mark) + "(x+" + write_number(*shift) + ")");
    }
    return forms;
}

/// With a left side, capitals, any minus, and spaces anywhere outside a number.
std::string dressed(const std::string& form, Random& random) {
    const std::u32string minuses = U"-−–—";
    const std::u32string spaces = U" \u00A0\u2009";
    std::u32string text;
    for (const char32_t sign : to_code_points(random.pick(Texts{"", "y=", "f(x)="}) + form)) {
        const bool letter = sign >= U'a' && sign <= U'z';
        const bool in_number = (sign >= U'0' && sign <= U'9') || sign == U'.' || sign == U',';
        const std::u32string gap(!in_number && random.chance(40) ? 1 : 0, spaces[text.size() % 3]);
        const char32_t cased = letter && random.chance(30) ? sign - U'a' + U'A' : sign;
        text += gap + (sign == U'-' ? random.pick(minuses) : cased) + gap;
    }
    return to_utf8(text);
}

Rational any_number(Random& random, std::int32_t largest) {
    const std::int32_t numerator = random.between(-largest, largest);
    return over(numerator, random.between(1, largest));
}

TEST(Formula, AnyLineInAnyAcceptedFormReadsBackTheSame) {
    for (std::uint64_t seed = 0; seed < test::seed_count(300); ++seed) {
        Random random(seed);
        const Line line{any_number(random, 10), any_number(random, 20)};
        for (const std::string& form : forms_of(line, random)) {
            const std::string text = dressed(form, random);
            ASSERT_EQ(read_line(text), Reading<Line>(line)) << text;
        }
    }
}

TEST(Formula, WhateverIsWrittenReadsBackTheSame) {
    for (std::uint64_t seed = 0; seed < test::seed_count(500); ++seed) {
        Random random(seed);
        const std::int32_t largest = seed % 2 == 0 ? 3 : largest_part;
        const Line line{any_number(random, largest), any_number(random, largest)};
        const ExactPoint point{line.a, line.b};
        expect_read(read_line, {write_line(line)}, line);
        expect_read(read_number, {write_number(line.a)}, line.a);
        expect_read(read_point,
                    {write_point(point, Notation::english), write_point(point, Notation::estonian)},
                    point);
    }
}

TEST(Formula, AnyTextGivesAModestAnswerOrAPointerWithinIt) {
    const Texts pieces{"x", "1", "0", "999999999", " ", "(", ")", "-", "+", "*",   "/",
                       ",", ".", ";", "½",         "^", "=", "y", "−", "×", "\xC3"};
    for (std::uint64_t seed = 0; seed < test::seed_count(10'000); ++seed) {
        Random random(seed);
        std::string text;
        for (std::int32_t left = random.between(1, 9); left > 0; --left) {
            text += random.pick(pieces);
        }
        const Reading<Line> line = read_line(text);
        const Reading<ExactPoint> point = read_point(text);
        for (const Unreadable* failure :
             {std::get_if<Unreadable>(&line), std::get_if<Unreadable>(&point)}) {
            ASSERT_TRUE(failure == nullptr ||
                        failure->at + failure->length <= to_code_points(text).size() + 1)
                << text;
        }
        const Line* read = std::get_if<Line>(&line);
        ASSERT_TRUE(read == nullptr || (modest(read->a) && modest(read->b))) << text;
    }
}

} // namespace
} // namespace chalkade::bloom
