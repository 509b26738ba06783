#pragma once

#include "client/games/bloom/paint/palette.hpp"
#include "client/ui/translator.hpp"
#include "common/games/bloom/maths/line.hpp"

#include <string>
#include <vector>

namespace chalkade::bloom::aim {

/// Mathematics to be typeset: runs of signs and stacked fractions, each in its own ink.
struct Formula {
    struct Piece {
        std::string text;
        /// Makes it a fraction, with `text` on top.
        std::string under;
        Color ink;
    };

    Formula() = default;
    Formula(std::string signs, Color ink = palette::outline);
    Formula(const char* signs) : Formula(std::string(signs)) {}

    bool has_fraction() const;

    std::vector<Piece> pieces;
};

Formula operator+(Formula left, const Formula& right);

Formula fraction(std::string top, std::string bottom, Color ink = palette::outline);
Formula number(const Rational& value, Color ink = palette::outline);
/// In brackets when it is negative, to follow another sign.
Formula operand(const Rational& value, Color ink = palette::outline);
/// ` + 3` or ` − 3`, and nothing for 0.
Formula added(const Rational& value, Color ink);
/// `2x`, `x`, `−x`.
Formula times_x(const Rational& factor, Color ink);
/// `2x − 3`.
Formula right_side(const Line& line);
/// `y = 2x − 3`.
Formula formula_of(const Line& line);
/// `a = 2` and `b = −3`.
Formula slope_is(const Rational& a);
Formula intercept_is(const Rational& b);

/// On one line, with the brackets that this takes.
std::string plain(const Formula& formula);
/// With words for the signs, which screen readers skip or misread.
std::string spoken(const Formula& formula, const Translator& tr);

} // namespace chalkade::bloom::aim
