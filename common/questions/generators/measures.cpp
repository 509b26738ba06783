// The clock, money and units.

#include "common/questions/generators/recipe.hpp"

#include <algorithm>

namespace chalkade::generators {
namespace {

/// As the face numbers it, from 1 to 12.
Number on_face(Number hour) {
    return (hour + 11) % 12 + 1;
}

Draw clock(const Arguments& arguments, Random& random) {
    const Number hour = random.between(1, 12);
    const Number minute = random.pick(arguments);
    const Slips slips{{ClockTime{on_face(minute / 5), hour * 5 % 60}, "swapped_hands"},
                      {ClockTime{on_face(hour + 1), minute}, "wrong_hour"},
                      {ClockTime{hour, (60 - minute) % 60}, "past_for_to"},
                      {ClockTime{on_face(hour - 1), minute}, "wrong_hour"}};
    const Slips spares{{ClockTime{hour, (minute + 30) % 60}, "wrong_minutes"},
                       {ClockTime{on_face(hour - 1), (minute + 30) % 60}, "wrong_minutes"},
                       {ClockTime{on_face(hour + 1), (minute + 30) % 60}, "wrong_minutes"}};
    return {{{"hour", hour}, {"minute", minute}},
            choose_boards(ClockTime{hour, minute}, slips, spares, random),
            {{"next_hour", on_face(hour + 1)}}};
}

/// a coins of the first worth and b of the second.
Draw coins(const Arguments& arguments, Random& random) {
    const Number worth_a = arguments[0];
    const Number worth_b = arguments[1];
    const Number a = random.between(1, 4);
    const Number b = random.between(2, 4);
    const Number answer = a * worth_a + b * worth_b;
    const Slips slips{
        {a * worth_a + b, "counted_coins"},      {a * worth_b + b * worth_a, "mixed_up_coins"},
        {answer - worth_b, "skipped_one"},       {answer + worth_b, "counted_one_twice"},
        {answer + worth_a, "counted_one_twice"}, {worth_a + worth_b, "one_of_each"}};
    const Number limit = std::max(100, 5 * (worth_a + worth_b));
    return {{{"a", a}, {"b", b}},
            number_boards(answer, slips, {limit}, random),
            {{"total_a", a * worth_a}, {"total_b", b * worth_b}}};
}

Draw change(const Arguments& arguments, Random& random) {
    const Number paid = random.pick(arguments);
    const Number price = random.between(std::max(2, paid / 5), paid - 1);
    const Number answer = paid - price;
    const Slips slips{
        {paid > 10 ? difference_without_repaying(paid, price) : no_slip, "forgot_borrow"},
        {difference_of_digits(paid, price), "smaller_from_larger"},
        {price, "copied_a_number"},
        {answer > 10 ? answer - 10 : no_slip, "off_by_ten"}};
    return {{{"paid", paid}, {"price", price}}, number_boards(answer, slips, {paid}, random)};
}

/// a large units and b small ones, in small ones.
Draw convert(const Arguments& arguments, Random& random) {
    const Number factor = arguments[0];
    const Number unit = factor >= 60 ? (factor >= 1000 ? 100 : 10) : 1;
    const Number a = random.between(1, factor % 100 == 0 || factor == 10 ? 8 : 3);
    const Number b = unit * random.between(1, (factor - 1) / unit);
    const Number answer = a * factor + b;
    const Number wrong_factor = factor == 100 || factor < 10 ? 10 : 100;
    const Slips slips{{a * wrong_factor + b, "wrong_unit_size"},
                      {a + b, "ignored_units"},
                      {unit > 1 ? a * factor + b / 10 : no_slip, "wrong_place"},
                      {answer + factor, "counted_one_twice"},
                      {factor == 10 ? with_swapped_digits(answer) : no_slip, "swapped_digits"}};
    return {{{"a", a}, {"b", b}},
            number_boards(answer, slips, {std::max(1000, 10 * factor), unit}, random),
            {{"step", a * factor}}};
}

constexpr Recipe recipes[] = {
    {"clock",
     {"one or more minutes past the hour, in fives from 0 to 55", 0, 55, 1, 12,
      Takes::Among::fives},
     clock},
    {"coins", {"the worth of two coins, each from 1 to 100", 1, 100, 2, 2}, coins},
    {"change", {"one to ten sums paid, each from 5 to 1000", 5, 1000, 1, 10}, change},
    {"convert", {"the count of small units in a large one, from 2 to 1000", 2, 1000}, convert},
};

} // namespace

std::span<const Recipe> measure_recipes() {
    return recipes;
}

} // namespace chalkade::generators
