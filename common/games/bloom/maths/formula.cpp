#include "common/games/bloom/maths/formula.hpp"

#include "common/games/bloom/maths/expression.hpp"
#include "common/games/bloom/maths/signs.hpp"
#include "common/games/bloom/maths/slips.hpp"

#include <algorithm>
#include <vector>

namespace chalkade::bloom {
namespace {

using Why = Unreadable::Why;

constexpr std::size_t nowhere = std::u32string_view::npos;

std::optional<Unreadable> wrong_length(std::u32string_view signs) {
    if (signs.size() > longest_formula) {
        return unreadable(Why::too_long, {longest_formula, signs.size()});
    }
    if (signs.find_first_not_of(U' ') == nowhere) {
        return unreadable(Why::empty, {});
    }
    return std::nullopt;
}

std::vector<std::size_t> places_of(char32_t sign, std::u32string_view signs, TextSpan span) {
    std::vector<std::size_t> places;
    for (std::size_t at = span.begin; at < span.end; ++at) {
        if (signs[at] == sign) {
            places.push_back(at);
        }
    }
    return places;
}

Reading<Rational> number_between(std::u32string_view signs, TextSpan span) {
    if (const std::size_t x = signs.find(U'x', span.begin); x < span.end) {
        return unreadable(Why::not_a_number, {x, x + 1});
    }
    const Reading<Line> reading = read_expression(signs, span);
    if (const Line* line = std::get_if<Line>(&reading)) {
        return line->b;
    }
    return std::get<Unreadable>(reading);
}

Reading<ExactPoint> point_split_at(std::u32string_view signs, TextSpan span, std::size_t split) {
    const Reading<Rational> x = number_between(signs, {span.begin, split});
    const Reading<Rational> y = number_between(signs, {split + 1, span.end});
    for (const Reading<Rational>* coordinate : {&x, &y}) {
        if (const auto* failure = std::get_if<Unreadable>(coordinate)) {
            return *failure;
        }
    }
    return ExactPoint{std::get<Rational>(x), std::get<Rational>(y)};
}

/// `nowhere` if it is never closed.
std::size_t closing_bracket(std::u32string_view signs, std::size_t opening) {
    std::size_t depth = 0;
    for (std::size_t at = opening; at < signs.size(); ++at) {
        depth += signs[at] == U'(' ? 1 : 0;
        if (signs[at] == U')' && --depth == 0) {
            return at;
        }
    }
    return nowhere;
}

/// Where the coordinates may part when there is no semicolon. A comma between digits can be a
/// decimal mark, and then a space can part them. A comma never does both jobs in one point.
std::vector<std::size_t> possible_splits(std::u32string_view signs, TextSpan span) {
    const std::vector<std::size_t> commas = places_of(U',', signs, span);
    std::vector<std::size_t> splits = commas.size() == 1 ? commas : std::vector<std::size_t>{};
    const bool all_may_be_decimal = std::all_of(commas.begin(), commas.end(), [&](std::size_t at) {
        return at > span.begin && at + 1 < span.end && is_digit(signs[at - 1]) &&
               is_digit(signs[at + 1]);
    });
    if (all_may_be_decimal) {
        for (const std::size_t at : places_of(U' ', signs, span)) {
            const std::u32string_view after = signs.substr(at + 1, 2);
            if (after[0] != U' ' && after != U"- " && after != U"+ ") {
                splits.push_back(at);
            }
        }
    }
    return splits;
}

/// The span is trimmed. It is read only if just one way of parting it gives two numbers.
Reading<ExactPoint> point_between(std::u32string_view signs, TextSpan span) {
    const std::vector<std::size_t> semicolons = places_of(U';', signs, span);
    if (semicolons.size() > 1) {
        return unreadable(Why::not_two_coordinates, {semicolons[1], span.end});
    }
    const std::vector<std::size_t> splits =
        semicolons.empty() ? possible_splits(signs, span) : semicolons;
    if (splits.size() == 1 && signs[splits.front()] != U' ') {
        return point_split_at(signs, span, splits.front());
    }
    std::vector<ExactPoint> points;
    for (const std::size_t split : splits) {
        const Reading<ExactPoint> reading = point_split_at(signs, span, split);
        if (const auto* point = std::get_if<ExactPoint>(&reading)) {
            points.push_back(*point);
        }
    }
    if (points.size() == 1) {
        return points.front();
    }
    return unreadable(Why::not_two_coordinates, span);
}

std::string write_slope(const Rational& a) {
    if (a < 0) {
        return "−" + write_slope(opposite(a));
    }
    if (a.denominator() != 1) {
        return "(" + write_number(a) + ")";
    }
    return a == 1 ? "" : write_number(a);
}

} // namespace

Reading<Line> read_line(std::string_view typed) {
    const std::u32string signs = plain_signs(typed);
    if (const std::optional<Unreadable> failure = wrong_length(signs)) {
        return *failure;
    }
    const TextSpan all = trimmed(signs, {0, signs.size()});
    const std::vector<std::size_t> equals = places_of(U'=', signs, all);
    if (equals.empty()) {
        if (signs[all.begin] == U'y' || signs[all.begin] == U'f') {
            return unreadable(Why::bad_left_side, {all.begin, all.begin + 1});
        }
        return read_expression(signs, {0, signs.size()});
    }
    if (equals.size() > 1) {
        return unreadable(Why::bad_left_side, {equals[1], equals[1] + 1});
    }
    const TextSpan right{equals[0] + 1, signs.size()};
    std::u32string name = signs.substr(0, equals[0]);
    std::erase(name, U' ');
    if (name == U"y" || name == U"f(x)") {
        return read_expression(signs, right);
    }
    const bool vertical =
        name == U"x" && std::holds_alternative<Rational>(number_between(signs, right));
    return unreadable(vertical ? Why::vertical : Why::bad_left_side,
                      trimmed(signs, {0, equals[0]}));
}

Reading<Rational> read_number(std::string_view typed) {
    const std::u32string signs = plain_signs(typed);
    if (const std::optional<Unreadable> failure = wrong_length(signs)) {
        return *failure;
    }
    return number_between(signs, {0, signs.size()});
}

Reading<ExactPoint> read_point(std::string_view typed) {
    const std::u32string signs = plain_signs(typed);
    if (const std::optional<Unreadable> failure = wrong_length(signs)) {
        return *failure;
    }
    TextSpan span = trimmed(signs, {0, signs.size()});
    if (signs[span.begin] == U'(') {
        const std::size_t closing = closing_bracket(signs, span.begin);
        if (closing == nowhere) {
            return unreadable(Why::unclosed_bracket, {span.begin, span.begin + 1});
        }
        if (closing + 1 == span.end) {
            span = trimmed(signs, {span.begin + 1, closing});
        } else if (signs[trimmed(signs, {closing + 1, span.end}).begin] == U')') {
            const std::size_t stray = signs.find(U')', closing + 1);
            return unreadable(Why::stray_bracket, {stray, stray + 1});
        }
    }
    return point_between(signs, span);
}

Notation notation_of(std::string_view language) {
    const std::string_view code = language.substr(0, language.find_first_of("-_"));
    return code == "et" ? Notation::estonian : Notation::english;
}

std::string write_number(const Rational& number) {
    if (number < 0) {
        return "−" + write_number(opposite(number));
    }
    const std::string above = std::to_string(number.numerator());
    return number.denominator() == 1 ? above : above + "/" + std::to_string(number.denominator());
}

std::string write_line(const Line& line) {
    if (line.a == 0) {
        return "y = " + write_number(line.b);
    }
    const std::string start = "y = " + write_slope(line.a) + "x";
    if (line.b < 0) {
        return start + " − " + write_number(opposite(line.b));
    }
    return line.b == 0 ? start : start + " + " + write_number(line.b);
}

std::string write_point(const ExactPoint& point, Notation notation) {
    return "(" + write_number(point.x) + (notation == Notation::estonian ? "; " : ", ") +
           write_number(point.y) + ")";
}

std::string write_point(Point point, Notation notation) {
    return write_point(ExactPoint{point.x, point.y}, notation);
}

} // namespace chalkade::bloom
