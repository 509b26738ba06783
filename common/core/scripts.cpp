#include "common/core/scripts.hpp"

#include "common/core/text.hpp"

#include <algorithm>
#include <array>

namespace chalkade {
namespace {

struct Script {
    std::u32string_view plain;
    std::u32string_view shifted;
    /// Written before a text that has no such letters.
    std::string_view sign;
};

/// These read as well on the line.
constexpr std::array<std::string_view, 7> unshifted{"st", "nd", "rd", "th", "®", "™", "°"};

std::string shifted(const std::string& text, const Script& script) {
    if (std::count(unshifted.begin(), unshifted.end(), text) > 0) {
        return text;
    }
    std::u32string points = to_code_points(text);
    for (char32_t& point : points) {
        const std::size_t at = script.plain.find(point);
        if (at == std::u32string_view::npos) {
            return std::string(script.sign) + (points.size() == 1 ? text : "(" + text + ")");
        }
        point = script.shifted[at];
    }
    return to_utf8(points);
}

std::string in_script(std::string_view text, const Script& script) {
    return (text.starts_with(' ') ? " " : "") + shifted(collapse_spaces(text), script) +
           (text.ends_with(' ') ? " " : "");
}

} // namespace

std::string as_superscript(std::string_view text) {
    return in_script(text, {U"0123456789+-−=()n", U"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ", "^"});
}

std::string as_subscript(std::string_view text) {
    return in_script(text, {U"0123456789+-−=()", U"₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", "_"});
}

} // namespace chalkade
