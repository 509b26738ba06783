#include "common/questions/generators/slips.hpp"

#include <algorithm>
#include <cstdlib>

namespace chalkade::generators {
namespace {

/// How often the slips are shuffled, so that the first doesn't crowd the others out.
constexpr std::uint32_t shuffle_percent = 40;

/// Sorts slips by their side of the answer, and drops those whose value is already there.
struct Sides {
    Number answer = 0;
    Slips below;
    Slips above;

    void add(const Slips& slips) {
        for (const Slip& slip : slips) {
            const Number size = magnitude(slip.value);
            Slips& side = size < answer ? below : above;
            const auto same = [size](const Slip& other) { return magnitude(other.value) == size; };
            if (size != answer && std::none_of(side.begin(), side.end(), same)) {
                side.push_back(slip);
            }
        }
    }
};

Slips within(Slips slips, Number limit) {
    const auto outside = [limit](const Slip& slip) {
        return magnitude(slip.value) < 0 || magnitude(slip.value) > limit;
    };
    slips.erase(std::remove_if(slips.begin(), slips.end(), outside), slips.end());
    return slips;
}

template <typename Column>
Number by_columns(Number a, Number b, Column column) {
    Number result = 0;
    for (Number place = 1; place <= std::max(a, b); place *= 10) {
        result += place * column(a / place % 10, b / place % 10);
    }
    return result;
}

} // namespace

Boards choose_boards(const Value& answer, const Slips& slips, const Slips& spares, Random& random) {
    Sides sides{magnitude(answer)};
    sides.add(slips);
    if (random.chance(shuffle_percent)) {
        random.shuffle(sides.below);
        random.shuffle(sides.above);
    }
    sides.add(spares);

    const Slips& below = sides.below;
    const Slips& above = sides.above;
    std::vector<std::array<Slip, 2>> pairs;
    if (below.size() >= 2) {
        pairs.push_back({below[0], below[1]});
    }
    if (above.size() >= 2) {
        pairs.push_back({above[0], above[1]});
    }
    const bool middle_is_possible = !below.empty() && !above.empty();
    if (pairs.empty() || (middle_is_possible && random.below(3) == 0)) {
        return {answer, {below.at(0), above.at(0)}};
    }
    return {answer, random.pick(pairs)};
}

Boards number_boards(Number answer, Slips slips, NumberRange range, Random& random) {
    const Number unit = range.unit;
    const std::string_view one_off =
        unit == 1 ? "off_by_one" : (unit == 10 ? "off_by_ten" : "off_by_hundred");
    Slips spares{{answer - unit, one_off},
                 {answer + unit, one_off},
                 {answer - 2 * unit, "miscounted"},
                 {answer + 2 * unit, "miscounted"}};
    return choose_boards(answer, within(std::move(slips), range.limit),
                         within(std::move(spares), range.limit), random);
}

Number with_swapped_digits(Number number) {
    const Number ones = number % 10;
    const Number tens = number / 10 % 10;
    if (number < 10 || (number < 100 && ones == 0)) {
        return no_slip;
    }
    return number - number % 100 + ones * 10 + tens;
}

Number sum_without_carries(Number a, Number b) {
    return by_columns(a, b, [](Number top, Number bottom) { return (top + bottom) % 10; });
}

Number difference_of_digits(Number a, Number b) {
    return by_columns(a, b, [](Number top, Number bottom) { return std::abs(top - bottom); });
}

Number difference_without_repaying(Number a, Number b) {
    return by_columns(a, b, [](Number top, Number bottom) { return (top + 10 - bottom) % 10; });
}

} // namespace chalkade::generators
