#include "common/games/bloom/maths/signs.hpp"

#include "common/core/text.hpp"

#include <array>

namespace chalkade::bloom {
namespace {

struct Spelling {
    char32_t plain;
    std::u32string_view others;
};

/// The letters include the Cyrillic ones that look the same, and the italics of equation editors.
/// Estonian schools divide with a colon.
constexpr std::array<Spelling, 9> spellings{{
    {U'x', U"X\u0445\u0425\U0001D465"},
    {U'y', U"Y\u0443\u0423\U0001D466"},
    {U'f', U"F\u0192\U0001D453"},
    {U'-', U"\u2212\u2010\u2011\u2012\u2013\u2014\u2015\uFE63"},
    {U'*', U"\u00B7\u22C5\u2219\u2022\u2217"},
    {U'/', U":\u00F7\u2044\u2215"},
    {U'^', U"\u00B2\u00B3"},
    {U';', U"|"},
    {U' ', U"\t\n\v\f\r\u00A0\u2028\u2029\u202F\u205F\u3000\uFEFF"},
}};

char32_t plain_sign(char32_t sign) {
    const bool full_width = sign >= U'\uFF01' && sign <= U'\uFF5E';
    if (full_width) {
        sign = sign - U'\uFF01' + U'!';
    }
    const bool typographic_space = sign >= U'\u2000' && sign <= U'\u200B';
    if (typographic_space) {
        return U' ';
    }
    for (const Spelling& spelling : spellings) {
        if (spelling.others.find(sign) != std::u32string_view::npos) {
            return spelling.plain;
        }
    }
    return sign;
}

} // namespace

std::u32string plain_signs(std::string_view typed) {
    std::u32string signs = to_code_points(typed);
    for (char32_t& sign : signs) {
        sign = plain_sign(sign);
    }
    return signs;
}

std::optional<Rational> vulgar_fraction(char32_t sign) {
    constexpr std::u32string_view signs = U"½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒";
    constexpr std::array numerators{1, 1, 2, 1, 3, 1, 2, 3, 4, 1, 5, 1, 1, 3, 5, 7, 1, 1};
    constexpr std::array denominators{2, 3, 3, 4, 4, 5, 5, 5, 5, 6, 6, 7, 8, 8, 8, 8, 9, 10};
    const std::size_t index = signs.find(sign);
    if (index == std::u32string_view::npos) {
        return std::nullopt;
    }
    return Rational::of(numerators[index], denominators[index]);
}

} // namespace chalkade::bloom
