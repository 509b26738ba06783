#include "common/questions/generators/value.hpp"

namespace chalkade::generators {
namespace {

/// Divides by every count of parts up to `Fraction::most_parts`.
constexpr Number common_denominator = 27'720;

std::string write_number(Number number, const Notation& notation) {
    std::string digits = std::to_string(number);
    if (number >= notation.grouped_from) {
        digits.insert(digits.size() - 3, notation.group_mark);
    }
    return digits;
}

} // namespace

Notation notation_of(std::string_view language) {
    if (language == "en") {
        return {.group_mark = ",", .fraction_mark = '/'};
    }
    return {.group_mark = "\u00A0",
            .grouped_from = 10'000,
            .time_mark = language == "et" ? '.' : ':',
            .fraction_mark = '/'};
}

std::string write(const Value& value, const Notation& notation) {
    if (const auto* number = std::get_if<Number>(&value)) {
        return write_number(*number, notation);
    }
    if (const auto* time = std::get_if<ClockTime>(&value)) {
        return std::to_string(time->hour) + notation.time_mark + (time->minute < 10 ? "0" : "") +
               std::to_string(time->minute);
    }
    if (const auto* fraction = std::get_if<Fraction>(&value)) {
        return std::to_string(fraction->shaded) + notation.fraction_mark +
               std::to_string(fraction->parts);
    }
    return std::string(std::get<std::string_view>(value));
}

Number magnitude(const Value& value) {
    if (const auto* time = std::get_if<ClockTime>(&value)) {
        return time->hour * 60 + time->minute;
    }
    if (const auto* fraction = std::get_if<Fraction>(&value)) {
        return fraction->shaded * (common_denominator / fraction->parts);
    }
    return std::get<Number>(value);
}

} // namespace chalkade::generators
