#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace chalkade {

/// An exact fraction in lowest terms, with a positive denominator. Both parts stay within
/// ±10^18; arithmetic whose result would not gives nothing.
class Rational {
public:
    Rational() = default;
    Rational(std::int32_t whole) : numerator_(whole) {}

    /// Nothing for a zero denominator or a part out of range.
    static std::optional<Rational> of(std::int64_t numerator, std::int64_t denominator);

    std::int64_t numerator() const { return numerator_; }
    std::int64_t denominator() const { return denominator_; }

    bool operator==(const Rational&) const = default;
    std::strong_ordering operator<=>(const Rational& other) const;

    std::optional<Rational> plus(const Rational& other) const;
    std::optional<Rational> minus(const Rational& other) const;
    std::optional<Rational> times(const Rational& other) const;
    std::optional<Rational> divided_by(const Rational& other) const;

    /// Whether this is at most `tolerance` away from `target`.
    bool within(const Rational& tolerance, const Rational& target) const;

private:
    __extension__ using Wide = __int128;
    static std::optional<Rational> reduced(Wide numerator, Wide denominator);

    std::int64_t numerator_ = 0;
    std::int64_t denominator_ = 1;
};

/// Reads a number as people type one: `-5`, `−5`, `0.5`, `0,5`, `.5`, `1/2`, `1 1/2`, `10 000`,
/// `1.5e3`. A comma is always the decimal mark.
std::optional<Rational> parse_number(std::string_view text);

/// The shortest exact form: `-5`, `0.1`, or `1/3` where no decimal ends.
std::string to_string(const Rational& number, char decimal_mark = '.');

} // namespace chalkade
