#pragma once

#include "common/games/bloom/maths/line.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

/// Reading what pupils type, and writing it back.
namespace chalkade::bloom {

/// In characters.
inline constexpr std::size_t longest_formula = 100;

/// Text that isn't an answer, and so not an attempt either.
struct Unreadable {
    enum class Why : std::uint8_t {
        empty,
        too_long,
        unknown_sign,
        /// An operator, a bracket or the end came where a number or x was due.
        missing_term,
        unclosed_bracket,
        stray_bracket,
        /// `2 3`, `x2`, `1.2.3`: the meaning would be a guess.
        missing_operator,
        /// `x*x`, `x^2`, `1/x`.
        not_linear,
        /// `x = 3`.
        vertical,
        /// Something other than y or f(x) before the equals sign, or a second equals sign.
        bad_left_side,
        divided_by_zero,
        number_too_large,
        /// An x where only a number fits.
        not_a_number,
        not_two_coordinates,
    };

    Why why = Why::empty;
    /// The place to point at, in characters (not bytes) from 0. It can be the text's end.
    std::size_t at = 0;
    std::size_t length = 1;

    bool operator==(const Unreadable&) const = default;
};

/// What is read is always `modest`.
template <typename T>
using Reading = std::variant<T, Unreadable>;

Reading<Line> read_line(std::string_view typed);
Reading<Rational> read_number(std::string_view typed);
/// `(3, -2)`, `(3; −2)`, `3 -2` and so on. `(1,5)` has two whole coordinates and `(1,5; 2)` a
/// decimal one; `(1,5,2)` is refused.
Reading<ExactPoint> read_point(std::string_view typed);

/// English writes 0.5 and (3, −2); Estonian writes 0,5 and (3; −2).
enum class Notation : std::uint8_t { english, estonian };

Notation notation_of(std::string_view language);

/// With a true minus sign, and a fraction for whatever isn't whole. All of these read back.
std::string write_number(const Rational& number);
/// `y = 2x − 3`, `y = −x`, `y = 4`, `y = (1/2)x + 1`.
std::string write_line(const Line& line);
std::string write_point(const ExactPoint& point, Notation notation);
std::string write_point(Point point, Notation notation);

} // namespace chalkade::bloom
