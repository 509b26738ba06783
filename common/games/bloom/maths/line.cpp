#include "common/games/bloom/maths/line.hpp"

namespace chalkade::bloom {

bool modest(const Rational& number) {
    return number.numerator() >= -largest_part && number.numerator() <= largest_part &&
           number.denominator() <= largest_part;
}

std::optional<Line> line_through(Point first, Point second) {
    const std::int64_t run = std::int64_t{second.x} - first.x;
    const std::int64_t rise = std::int64_t{second.y} - first.y;
    const std::optional<Rational> a = Rational::of(rise, run);
    const std::optional<Rational> b = Rational::of(first.y * run - rise * first.x, run);
    return a && b ? std::optional(Line{*a, *b}) : std::nullopt;
}

Rational height_at(const Line& line, const Rational& x) {
    return line.a.times(x).value().plus(line.b).value();
}

bool passes_through(const Line& line, Point point) {
    return height_at(line, point.x) == point.y;
}

std::optional<ExactPoint> crossing(const Line& first, const Line& second) {
    const std::optional<Rational> gap = second.b.minus(first.b);
    const std::optional<Rational> closing = first.a.minus(second.a);
    const std::optional<Rational> x = gap && closing ? gap->divided_by(*closing) : std::nullopt;
    const std::optional<Rational> rise = x ? first.a.times(*x) : std::nullopt;
    const std::optional<Rational> y = rise ? rise->plus(first.b) : std::nullopt;
    return y ? std::optional(ExactPoint{*x, *y}) : std::nullopt;
}

} // namespace chalkade::bloom
