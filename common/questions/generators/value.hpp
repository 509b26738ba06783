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

/// A word is a shape's name or a sign, and is the same in every language.
using Value = std::variant<Number, ClockTime, Fraction, std::string_view>;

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
};

/// As the schoolbooks of that language write. An unknown language gets no comma in its numbers,
/// which much of the world would read as a decimal mark.
Notation notation_of(std::string_view language);

std::string write(const Value& value, const Notation& notation = {});

/// Orders values of one kind, and is equal for equal ones such as 1/2 and 2/4. Words have none.
Number magnitude(const Value& value);

} // namespace chalkade::generators
