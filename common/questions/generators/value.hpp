#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace chalkade::generators {

using Number = std::int32_t;

/// A reading of a twelve-hour clock face.
struct ClockTime {
    Number hour = 12;
    Number minute = 0;
};

struct Fraction {
    static constexpr Number most_parts = 12;

    Number shaded = 1;
    Number parts = 2;
};

/// A number that can be negative, or a fraction in lowest terms.
struct Ratio {
    enum class Form : std::uint8_t {
        plain,
        /// In brackets if it is negative.
        factor,
        /// After its sign: "+ 3" or "− 3".
        term,
    };

    Number above = 0;
    Number below = 1;
    Form form = Form::plain;
};

/// y = ax + b, where a isn't 0.
struct Formula {
    Ratio a;
    Number b = 0;
    bool b_first = false;
};

struct GridPoint {
    Number x = 0;
    Number y = 0;
};

/// A whole item of the picture notation.
struct Figure {
    std::string item;
};

/// A word is a shape's name or a sign, and is the same in every language.
using Value =
    std::variant<Number, ClockTime, Fraction, std::string_view, Ratio, Formula, GridPoint, Figure>;

struct NamedValue {
    std::string_view name;
    Value value;
};

using NamedValues = std::vector<NamedValue>;

/// How values are written in one place. As constructed, it is the picture notation's way.
struct Notation {
    /// Goes before the last three digits of any number from `grouped_from` up.
    std::string_view group_mark;
    Number grouped_from = 1000;
    char time_mark = ':';
    char fraction_mark = ':';
    std::string_view minus = "-";
    /// Round a formula's signs, and after a point's comma. In text it doesn't break a line.
    std::string_view space;
    char point_mark = ',';
    bool points_in_brackets = false;
};

/// As the schoolbooks of that language write. An unknown language gets no comma in its numbers,
/// which much of the world would read as a decimal mark.
Notation notation_of(std::string_view language);

std::string write(const Value& value, const Notation& notation = {});

/// Orders values of one kind, and is equal for equal ones such as 1/2 and 2/4. Only numbers, times
/// and parts of a whole have one.
Number magnitude(const Value& value);

} // namespace chalkade::generators
