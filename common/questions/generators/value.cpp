#include "common/questions/generators/value.hpp"

#include <cstdlib>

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

std::string size_of(const Ratio& number) {
    const std::string above = std::to_string(std::abs(number.above));
    return number.below == 1 ? above : above + "/" + std::to_string(number.below);
}

std::string signed_as(bool negative, const std::string& size, Ratio::Form form,
                      const Notation& notation) {
    const std::string minus(notation.minus);
    if (form == Ratio::Form::term) {
        return (negative ? minus : "+") + std::string(notation.space) + size;
    }
    if (!negative) {
        return size;
    }
    return form == Ratio::Form::factor ? "(" + minus + size + ")" : minus + size;
}

std::string write_ratio(const Ratio& number, const Notation& notation) {
    return signed_as(number.above < 0, size_of(number), number.form, notation);
}

std::string write_formula(const Formula& line, const Notation& notation) {
    using Form = Ratio::Form;
    const std::string space(notation.space);
    const std::string size = size_of(line.a);
    const std::string ax = line.a.below != 1 ? "(" + size + ")x" : size == "1" ? "x" : size + "x";
    const bool b_first = line.b_first && line.b != 0;
    const std::string a_part =
        signed_as(line.a.above < 0, ax, b_first ? Form::term : Form::plain, notation);
    const std::string b_part =
        write_ratio({line.b, 1, b_first ? Form::plain : Form::term}, notation);
    const std::string start = "y" + space + "=" + space;
    if (line.b == 0) {
        return start + a_part;
    }
    return start + (b_first ? b_part + space + a_part : a_part + space + b_part);
}

std::string write_point(GridPoint point, const Notation& notation) {
    const std::string pair = write_ratio({point.x}, notation) + notation.point_mark +
                             std::string(notation.space) + write_ratio({point.y}, notation);
    return notation.points_in_brackets ? "(" + pair + ")" : pair;
}

} // namespace

Notation notation_of(std::string_view language) {
    const bool english = language == "en";
    const bool estonian = language == "et";
    return {.group_mark = english ? "," : "\u00A0",
            .grouped_from = english ? 1000 : 10'000,
            .time_mark = estonian ? '.' : ':',
            .fraction_mark = '/',
            .minus = "−",
            .space = "\u00A0",
            .point_mark = estonian ? ';' : ',',
            .points_in_brackets = true};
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
    if (const auto* ratio = std::get_if<Ratio>(&value)) {
        return write_ratio(*ratio, notation);
    }
    if (const auto* line = std::get_if<Formula>(&value)) {
        return write_formula(*line, notation);
    }
    if (const auto* point = std::get_if<GridPoint>(&value)) {
        return write_point(*point, notation);
    }
    if (const auto* figure = std::get_if<Figure>(&value)) {
        return figure->item;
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
