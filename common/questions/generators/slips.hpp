#pragma once

#include "common/core/random.hpp"
#include "common/questions/generators/value.hpp"

#include <array>
#include <string_view>
#include <vector>

/// The wrong answers that children give, and the choice of two of them for the boards.
namespace chalkade::generators {

/// Stands for a slip that can't happen with the numbers drawn.
inline constexpr Number no_slip = -1;

struct Slip {
    Value value;
    /// Stored with attempts, so a name never changes.
    std::string_view misconception;
};

/// The most telling slip comes first. Where two give one value, the earlier names it.
using Slips = std::vector<Slip>;

struct Boards {
    Value answer;
    std::array<Slip, 2> wrong;
};

/// Takes two slips that differ from the answer and from each other, so that the answer is about as
/// often the smallest, the middle and the largest. `spares` make up for a side that has too few.
/// The lists must hold two such slips between them.
Boards choose_boards(const Value& answer, const Slips& slips, const Slips& spares, Random& random);

struct NumberRange {
    /// Slips outside 0 to `limit` are left out.
    Number limit = 0;
    /// What the child counts in: 1, 10 or 100.
    Number unit = 1;
};

/// `choose_boards`, with miscounts by one and two units as the spares.
Boards number_boards(Number answer, Slips slips, NumberRange range, Random& random);

/// 47 as 74, and 352 as 325.
Number with_swapped_digits(Number number);
/// Column by column with every carry lost: 38 + 25 as 53.
Number sum_without_carries(Number a, Number b);
/// The smaller digit from the larger in every column: 52 − 38 as 26.
Number difference_of_digits(Number a, Number b);
/// Ten is borrowed, but never taken from the next column: 52 − 38 as 24.
Number difference_without_repaying(Number a, Number b);

} // namespace chalkade::generators
