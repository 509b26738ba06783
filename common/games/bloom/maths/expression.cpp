#include "common/games/bloom/maths/expression.hpp"

#include "common/core/text.hpp"
#include "common/games/bloom/maths/signs.hpp"
#include "common/games/bloom/maths/slips.hpp"

#include <algorithm>

namespace chalkade::bloom {
namespace {

using Why = Unreadable::Why;
/// Nothing once reading has failed.
using Value = std::optional<Line>;

/// Beyond Unicode, so that no text holds it.
constexpr char32_t end_of_text = 0x110000;

bool among(std::u32string_view signs, char32_t sign) {
    return signs.find(sign) != std::u32string_view::npos;
}

bool starts_number(char32_t sign) {
    return is_digit(sign) || among(U".,", sign) || vulgar_fraction(sign);
}

bool ends_term(char32_t sign) {
    return sign == end_of_text || among(U"+-)", sign);
}

Line negated(const Line& line) {
    return {opposite(line.a), opposite(line.b)};
}

class ExpressionReader {
public:
    ExpressionReader(std::u32string_view signs, TextSpan span)
        : signs_(signs.substr(0, span.end)), span_(trimmed(signs, span)), at_(span.begin) {}

    Reading<Line> read() {
        const Value value = sum();
        if (!value) {
            return failure_;
        }
        if (next() == U')') {
            return unreadable(Why::stray_bracket, here());
        }
        if (!modest_line(*value)) {
            return unreadable(Why::number_too_large, large_number_.value_or(span_));
        }
        return *value;
    }

private:
    char32_t sign_at(std::size_t index) const {
        return index < signs_.size() ? signs_[index] : end_of_text;
    }

    /// Moves on to the next sign that isn't a space.
    char32_t next() {
        while (sign_at(at_) == U' ') {
            ++at_;
        }
        return sign_at(at_);
    }

    bool take(char32_t sign) {
        const bool there = next() == sign;
        at_ += there ? 1 : 0;
        return there;
    }

    std::size_t end_of_digits(std::size_t index) const {
        while (is_digit(sign_at(index))) {
            ++index;
        }
        return index;
    }

    TextSpan here() const { return {at_, at_ + 1}; }
    TextSpan since(std::size_t begin) const { return trimmed(signs_, {begin, at_}); }

    Value fail(Why why, TextSpan span) {
        failure_ = unreadable(why, span);
        return std::nullopt;
    }

    Value checked(const std::optional<Rational>& a, const std::optional<Rational>& b,
                  std::size_t begin) {
        return a && b ? Line{*a, *b} : fail(Why::number_too_large, since(begin));
    }

    /// It stops only at a closing bracket or the end.
    Value sum() {
        const std::size_t begin = at_;
        Value total = take(U'+') ? term() : signed_term();
        while (total && among(U"+-", next())) {
            const bool minus = signs_[at_++] == U'-';
            const Value more = signed_term();
            if (!more) {
                return more;
            }
            const Line added = minus ? negated(*more) : *more;
            total = checked(total->a.plus(added.a), total->b.plus(added.b), begin);
        }
        return total;
    }

    Value signed_term() {
        const bool minus = take(U'-');
        const Value value = term();
        return value && minus ? negated(*value) : value;
    }

    Value term() {
        if (const std::optional<Rational> mixed = mixed_number()) {
            return Line{0, *mixed};
        }
        const std::size_t begin = at_;
        Value last = factor();
        Value product = last;
        while (product && !ends_term(next())) {
            const char32_t sign = next();
            if (among(U"*×/", sign)) {
                ++at_;
                last = factor_after(sign, *product);
            } else {
                last = factor_beside(*last);
            }
            if (!last) {
                return last;
            }
            product =
                sign == U'/' ? divided(*product, *last, begin) : multiplied(*product, *last, begin);
        }
        return product;
    }

    /// `1 1/2` or `1 ½`, as a whole term. Otherwise it takes nothing.
    std::optional<Rational> mixed_number() {
        next();
        const std::size_t begin = at_;
        const std::optional<Rational> whole = whole_number();
        std::optional<Rational> part = vulgar_fraction(next());
        if (part) {
            ++at_;
        } else if (const std::optional<Rational> above = whole_number(); above && take(U'/')) {
            part = above->divided_by(whole_number().value_or(0));
        }
        if (whole && part && *part > 0 && *part < 1 && ends_term(next())) {
            if (const std::optional<Rational> mixed = whole->plus(*part)) {
                return mixed;
            }
        }
        at_ = begin;
        return std::nullopt;
    }

    std::optional<Rational> whole_number() {
        next();
        const std::size_t begin = at_;
        at_ = end_of_digits(at_);
        return parse_number(to_utf8(signs_.substr(begin, at_ - begin)));
    }

    Value factor_after(char32_t operation, const Line& product) {
        // In `2×−3` the cross may well be meant as x.
        const bool may_be_x = operation == U'×' && product.a == 0;
        const bool minus = !may_be_x && take(U'-');
        const Value value = factor();
        return value && minus ? negated(*value) : value;
    }

    /// With no sign between them, two factors are multiplied only when one has x, and the second
    /// isn't a bare number.
    Value factor_beside(const Line& last) {
        const std::size_t begin = at_;
        const bool bare_number = starts_number(next());
        const Value value = factor();
        if (value && (bare_number || (last.a == 0 && value->a == 0))) {
            return fail(Why::missing_operator, since(begin));
        }
        return value;
    }

    Value factor() {
        const char32_t sign = next();
        const std::size_t begin = at_;
        Value value;
        if (take(U'x')) {
            value = Line{1, 0};
        } else if (take(U'(')) {
            value = sum();
            if (value && !take(U')')) {
                return fail(Why::unclosed_bracket, {begin, begin + 1});
            }
        } else if (starts_number(sign)) {
            value = number();
        } else {
            const bool known = ends_term(sign) || among(U"*×/", sign);
            return fail(known ? Why::missing_term : Why::unknown_sign, here());
        }
        return value && next() == U'^' ? refuse_power(*value, begin) : value;
    }

    /// `2^3` and `x^1` would be linear, so there it is the sign that is refused.
    Value refuse_power(const Line& base, std::size_t begin) {
        const TextSpan sign = here();
        const std::size_t exponent = ++at_;
        const std::optional<Rational> power = whole_number();
        if (base.a == 0 || power == Rational(0) || power == Rational(1)) {
            return fail(Why::unknown_sign, sign);
        }
        return fail(Why::not_linear, power ? since(begin) : TextSpan{begin, exponent});
    }

    /// `12`, `0.5`, `0,5`, `.5`, `½` or `1½`.
    Value number() {
        const std::size_t begin = at_;
        at_ = end_of_digits(at_);
        const std::optional<Rational> part = vulgar_fraction(sign_at(at_));
        if (among(U".,", sign_at(at_))) {
            if (!is_digit(sign_at(at_ + 1))) {
                return at_ == begin ? fail(Why::unknown_sign, here())
                                    : fail(Why::missing_term, {at_ + 1, at_ + 2});
            }
            at_ = end_of_digits(at_ + 1);
        }
        std::optional<Rational> value =
            parse_number("0" + to_utf8(signs_.substr(begin, at_ - begin)));
        if (value && part) {
            ++at_;
            value = value->plus(*part);
        }
        if (value && !modest(*value) && !large_number_) {
            large_number_ = since(begin);
        }
        return checked(Rational(0), value, begin);
    }

    Value multiplied(const Line& left, const Line& right, std::size_t begin) {
        if (left.a != 0 && right.a != 0) {
            return fail(Why::not_linear, since(begin));
        }
        return checked(left.a != 0 ? left.a.times(right.b) : right.a.times(left.b),
                       left.b.times(right.b), begin);
    }

    Value divided(const Line& above, const Line& below, std::size_t begin) {
        if (below.a != 0 || below.b == 0) {
            return fail(below.a != 0 ? Why::not_linear : Why::divided_by_zero, since(begin));
        }
        return checked(above.a.divided_by(below.b), above.b.divided_by(below.b), begin);
    }

    std::u32string_view signs_;
    TextSpan span_;
    std::size_t at_;
    Unreadable failure_;
    /// The first that is to blame if the result is too large.
    std::optional<TextSpan> large_number_;
};

} // namespace

TextSpan trimmed(std::u32string_view signs, TextSpan span) {
    while (span.begin < span.end && signs[span.begin] == U' ') {
        ++span.begin;
    }
    while (span.begin < span.end && signs[span.end - 1] == U' ') {
        --span.end;
    }
    return span;
}

Unreadable unreadable(Why why, TextSpan span) {
    return {why, span.begin, std::max<std::size_t>(span.end - span.begin, 1)};
}

Reading<Line> read_expression(std::u32string_view signs, TextSpan span) {
    return ExpressionReader(signs, span).read();
}

} // namespace chalkade::bloom
