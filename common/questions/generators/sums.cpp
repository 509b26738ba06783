// Adding, subtracting and missing numbers.

#include "common/questions/generators/recipe.hpp"

#include <algorithm>
#include <cstdlib>

namespace chalkade::generators {
namespace {

/// Two parts and their whole: every question here hides one of the three.
struct Bond {
    Number first = 0;
    Number second = 0;

    Number whole() const { return first + second; }
};

Bond any_bond(NumberRange range, Random& random) {
    const Number units = range.limit / range.unit;
    const Number least_part = std::max(1, units / 10);
    const Number whole = random.between(std::max(3, units * 2 / 5), units);
    const Number first = random.between(least_part, whole - least_part);
    return {first * range.unit, (whole - first) * range.unit};
}

/// The ones add up to more than ten. Below a limit of 40 there is no room for tens in the parts.
Bond bond_across_ten(Number limit, Random& random) {
    const Number first_ones = random.between(5, 9);
    const Number second_ones = random.between(11 - first_ones, 9);
    if (limit < 40) {
        return {first_ones, second_ones};
    }
    const Number tens = random.between(2, limit / 10 - 2);
    const Number first_tens = random.between(1, tens - 1);
    return {first_tens * 10 + first_ones, (tens - first_tens) * 10 + second_ones};
}

NumberRange round_range(Number limit) {
    return {limit, std::max(10, limit / 100)};
}

/// Only a child who works in columns is ten out or writes the digits the wrong way round.
void add_column_slips(Slips& slips, Number answer, NumberRange range) {
    if (range.limit > 20 && answer > 10 * range.unit) {
        const std::string_view name = range.unit == 1 ? "off_by_ten" : "wrong_place";
        slips.push_back({answer + 10 * range.unit, name});
        slips.push_back({answer - 10 * range.unit, name});
    }
    if (range.unit == 1) {
        slips.push_back({with_swapped_digits(answer), "swapped_digits"});
    }
}

Boards sum_boards(Number a, Number b, NumberRange range, Random& random) {
    const bool in_columns = std::max(a, b) >= 10;
    Slips slips{{in_columns ? sum_without_carries(a, b) : no_slip, "forgot_carry"},
                {a != b ? std::abs(a - b) : no_slip, "wrong_operation"}};
    add_column_slips(slips, a + b, range);
    return number_boards(a + b, slips, range, random);
}

Boards difference_boards(Number a, Number b, NumberRange range, Random& random) {
    Slips slips{{difference_of_digits(a, b), "smaller_from_larger"},
                {a + b, "wrong_operation"},
                {range.limit > 20 ? difference_without_repaying(a, b) : no_slip, "forgot_borrow"},
                {range.limit > 20 ? no_slip : b, "copied_a_number"}};
    add_column_slips(slips, a - b, range);
    return number_boards(a - b, slips, range, random);
}

Draw addition(Bond bond, NumberRange range, Random& random) {
    return {{{"a", bond.first}, {"b", bond.second}},
            sum_boards(bond.first, bond.second, range, random)};
}

Draw subtraction(Bond bond, NumberRange range, Random& random) {
    return {{{"a", bond.whole()}, {"b", bond.second}},
            difference_boards(bond.whole(), bond.second, range, random)};
}

Draw add(const Arguments& arguments, Random& random) {
    const Bond bond = any_bond({arguments[0]}, random);
    return addition(bond, {arguments[0]}, random);
}

Draw subtract(const Arguments& arguments, Random& random) {
    const Bond bond = any_bond({arguments[0]}, random);
    return subtraction(bond, {arguments[0]}, random);
}

Draw add_round(const Arguments& arguments, Random& random) {
    const NumberRange range = round_range(arguments[0]);
    const Bond bond = any_bond(range, random);
    return addition(bond, range, random);
}

Draw subtract_round(const Arguments& arguments, Random& random) {
    const NumberRange range = round_range(arguments[0]);
    const Bond bond = any_bond(range, random);
    return subtraction(bond, range, random);
}

/// The working takes b in two goes: up to ten if it is small, and otherwise its tens first.
Draw add_carry(const Arguments& arguments, Random& random) {
    const Bond bond = bond_across_ten(arguments[0], random);
    const Number b = bond.second;
    const Number first = b < 10 ? 10 - bond.first : b - b % 10;
    Draw draw = addition(bond, {arguments[0]}, random);
    draw.working = {{"first", first}, {"step", bond.first + first}, {"rest", b - first}};
    return draw;
}

Draw subtract_borrow(const Arguments& arguments, Random& random) {
    const Bond bond = bond_across_ten(arguments[0], random);
    const Number b = bond.second;
    const Number first = b < 10 ? bond.whole() - 10 : b - b % 10;
    Draw draw = subtraction(bond, {arguments[0]}, random);
    draw.working = {{"first", first}, {"step", bond.whole() - first}, {"rest", b - first}};
    return draw;
}

/// a + ___ = whole, and whole − ___ = a.
Draw missing_part(const Arguments& arguments, Random& random) {
    const NumberRange range{arguments[0]};
    const Bond bond = any_bond(range, random);
    Slips slips{{bond.whole() + bond.first, "wrong_operation"},
                {bond.whole(), "copied_a_number"},
                {difference_of_digits(bond.whole(), bond.first), "smaller_from_larger"}};
    add_column_slips(slips, bond.second, range);
    return {{{"a", bond.first}, {"whole", bond.whole()}},
            number_boards(bond.second, slips, range, random)};
}

constexpr Takes takes_limit_past_ten{"one limit, from 20 to 10000", 20, 10'000};

constexpr Recipe recipes[] = {
    {"add", takes_limit, add},
    {"subtract", takes_limit, subtract},
    {"add_carry", takes_limit_past_ten, add_carry},
    {"subtract_borrow", takes_limit_past_ten, subtract_borrow},
    {"add_round", takes_round_limit, add_round},
    {"subtract_round", takes_round_limit, subtract_round},
    {"missing_part", takes_limit, missing_part},
};

} // namespace

std::span<const Recipe> sum_recipes() {
    return recipes;
}

} // namespace chalkade::generators
