#pragma once

#include "common/games/bloom/maths/formula.hpp"

#include <cstddef>
#include <string_view>

namespace chalkade::bloom {

/// Positions in a text, up to but not including `end`.
struct TextSpan {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// Without the spaces at either end.
TextSpan trimmed(std::u32string_view signs, TextSpan span);
/// Points at the span, or at the one place where an empty span is.
Unreadable unreadable(Unreadable::Why why, TextSpan span);

/// Works out a part of some `plain_signs` as ax + b. It recurses once for each open bracket, so the
/// caller limits the length.
///
///     sum     = ["+" | "-"] term {("+" | "-") ["-"] term}
///     term    = mixed number | factor {("*" | "/") ["-"] factor | "x" | bracket}
///     factor  = number | "x" | bracket
///     bracket = "(" sum ")"
///
/// A term runs from left to right, so `1/2x` and `1/2(x + 2)` are halves: no other reading of them
/// is a line. Where two readings both are, as with `6/2(1 + 2)`, `2(1/2)x` and `1 1/2x`, it
/// refuses.
Reading<Line> read_expression(std::u32string_view signs, TextSpan span);

} // namespace chalkade::bloom
