#include "client/games/bloom/aim/formula_text.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>
#include <utility>

namespace chalkade::bloom::aim {
namespace {

Formula magnitude(const Rational& value, Color ink) {
    std::string top = std::to_string(std::abs(value.numerator()));
    return value.denominator() == 1
               ? Formula(std::move(top), ink)
               : fraction(std::move(top), std::to_string(value.denominator()), ink);
}

std::string grouped(const std::string& signs) {
    return signs.find(' ') == std::string::npos ? signs : "(" + signs + ")";
}

bool x_follows(const Formula& formula, std::size_t piece) {
    return piece + 1 < formula.pieces.size() && formula.pieces[piece + 1].text == "x";
}

} // namespace

Formula::Formula(std::string signs, Color ink) {
    pieces.push_back({std::move(signs), {}, ink});
}

bool Formula::has_fraction() const {
    return std::any_of(pieces.begin(), pieces.end(),
                       [](const Piece& piece) { return !piece.under.empty(); });
}

Formula operator+(Formula left, const Formula& right) {
    left.pieces.insert(left.pieces.end(), right.pieces.begin(), right.pieces.end());
    return left;
}

Formula fraction(std::string top, std::string bottom, Color ink) {
    Formula stacked(std::move(top), ink);
    stacked.pieces.back().under = std::move(bottom);
    return stacked;
}

Formula number(const Rational& value, Color ink) {
    return value.numerator() < 0 ? Formula("−", ink) + magnitude(value, ink)
                                 : magnitude(value, ink);
}

Formula operand(const Rational& value, Color ink) {
    return value.numerator() < 0 ? "(" + number(value, ink) + ")" : number(value, ink);
}

Formula added(const Rational& value, Color ink) {
    if (value == 0) {
        return {};
    }
    return Formula(value.numerator() < 0 ? " − " : " + ", ink) + magnitude(value, ink);
}

Formula times_x(const Rational& factor, Color ink) {
    if (factor == 1) {
        return "x";
    }
    return (factor == -1 ? Formula("−", ink) : number(factor, ink)) + "x";
}

Formula right_side(const Line& line) {
    return line.a == 0 ? number(line.b, palette::intercept)
                       : times_x(line.a, palette::slope) + added(line.b, palette::intercept);
}

Formula formula_of(const Line& line) {
    return Formula("y") + " = " + right_side(line);
}

Formula slope_is(const Rational& a) {
    return Formula("a", palette::slope) + " = " + number(a, palette::slope);
}

Formula intercept_is(const Rational& b) {
    return Formula("b", palette::intercept) + " = " + number(b, palette::intercept);
}

std::string plain(const Formula& formula) {
    std::string line;
    for (std::size_t at = 0; at < formula.pieces.size(); ++at) {
        const Formula::Piece& piece = formula.pieces[at];
        if (piece.under.empty()) {
            line += piece.text;
            continue;
        }
        const std::string quotient = grouped(piece.text) + "/" + grouped(piece.under);
        line += x_follows(formula, at) ? "(" + quotient + ")" : quotient;
    }
    return line;
}

std::string spoken(const Formula& formula, const Translator& tr) {
    std::string words;
    for (std::size_t at = 0; at < formula.pieces.size(); ++at) {
        const Formula::Piece& piece = formula.pieces[at];
        if (piece.under.empty()) {
            words += piece.text;
            continue;
        }
        words += grouped(piece.text) + "/" + grouped(piece.under);
        words += x_follows(formula, at) ? " · " : "";
    }
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> signs{{
        {"−", "bloom_aim.spoken.minus"},
        {"+", "bloom_aim.spoken.plus"},
        {"=", "bloom_aim.spoken.equals"},
        {"·", "bloom_aim.spoken.times"},
        {"/", "bloom_aim.spoken.over"},
    }};
    for (const auto& [sign, key] : signs) {
        for (std::size_t at = 0; (at = words.find(sign, at)) != std::string::npos; ++at) {
            const std::size_t after = at + sign.size();
            const bool space_before = at > 0 && words[at - 1] != ' ' && words[at - 1] != '(';
            const bool space_after = after < words.size() && words[after] != ' ';
            words.replace(at, sign.size(),
                          (space_before ? " " : "") + tr(key) + (space_after ? " " : ""));
        }
    }
    return words;
}

} // namespace chalkade::bloom::aim
