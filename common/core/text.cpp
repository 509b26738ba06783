#include "common/core/text.hpp"

#include <algorithm>
#include <array>
#include <clocale>
#include <cwctype>
#include <optional>

namespace chalkade {
namespace {

constexpr char32_t replacement = 0xFFFD;

/// Takes one character off the front, or one byte if it starts no valid character.
std::optional<char32_t> take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) {
        return lead;
    }
    const std::size_t following = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC0 || lead > 0xF4 || text.size() < following) {
        return std::nullopt;
    }
    char32_t point = lead & (0x3FU >> following);
    for (const char next : text.substr(0, following)) {
        const auto byte = static_cast<unsigned char>(next);
        if ((byte & 0xC0U) != 0x80) {
            return std::nullopt;
        }
        point = (point << 6U) | (byte & 0x3FU);
    }
    constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
    if (point < smallest[following] || point > 0x10FFFF || (point >= 0xD800 && point <= 0xDFFF)) {
        return std::nullopt;
    }
    text.remove_prefix(following);
    return point;
}

bool is_space(char32_t point) {
    constexpr std::u32string_view spaces = U" \t\n\v\f\r\u00A0\u2028\u2029\u202F\u205F\u3000";
    return spaces.find(point) != std::u32string_view::npos || (point >= 0x2000 && point <= 0x200A);
}

char32_t fold(char32_t point) {
    if (point == U'‘' || point == U'’') {
        return U'\'';
    }
    if (point == U'“' || point == U'”' || point == U'„') {
        return U'"';
    }
    if (point == U'ς') {
        return U'σ';
    }
    // The C library's Unicode tables, whatever the user's locale is.
    static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    return unicode != nullptr ? towlower_l(point, unicode) : std::towlower(point);
}

} // namespace

bool is_valid_utf8(std::string_view text) {
    while (!text.empty()) {
        if (!take_character(text)) {
            return false;
        }
    }
    return true;
}

std::u32string to_code_points(std::string_view text) {
    std::u32string points;
    while (!text.empty()) {
        points += take_character(text).value_or(replacement);
    }
    return points;
}

std::string to_utf8(std::u32string_view code_points) {
    constexpr std::array<unsigned, 4> lead_bits{0x00, 0xC0, 0xE0, 0xF0};
    std::string text;
    for (const char32_t point : code_points) {
        unsigned following = point < 0x80 ? 0 : point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
        text += static_cast<char>(lead_bits[following] | (point >> (6 * following)));
        while (following-- > 0) {
            text += static_cast<char>(0x80U | ((point >> (6 * following)) & 0x3FU));
        }
    }
    return text;
}

std::size_t count_characters(std::string_view text) {
    return to_code_points(text).size();
}

bool has_control_characters(std::string_view text) {
    const std::u32string points = to_code_points(text);
    return std::any_of(points.begin(), points.end(), [](char32_t point) {
        return point < 0x20 || (point >= 0x7F && point <= 0x9F) ||
               (point >= 0x2028 && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
    });
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view spaces = " \t\n\v\f\r";
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string collapse_spaces(std::string_view text) {
    std::u32string tidy;
    for (const char32_t point : to_code_points(text)) {
        if (!is_space(point)) {
            tidy += point;
        } else if (!tidy.empty() && tidy.back() != U' ') {
            tidy += U' ';
        }
    }
    if (!tidy.empty() && tidy.back() == U' ') {
        tidy.pop_back();
    }
    return to_utf8(tidy);
}

std::string fold_for_comparison(std::string_view text) {
    std::u32string points = to_code_points(collapse_spaces(text));
    for (char32_t& point : points) {
        point = fold(point);
    }
    return to_utf8(points);
}

} // namespace chalkade
