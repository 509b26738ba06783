// Counting, place value and comparing.

#include "common/questions/generators/recipe.hpp"

#include <algorithm>

namespace chalkade::generators {
namespace {

Draw count(const Arguments& arguments, Random& random) {
    const Number limit = arguments[0];
    const Number answer = random.between(std::max(2, limit / 2 - 2), limit);
    const Slips slips{{answer - 1, "skipped_one"}, {answer + 1, "counted_one_twice"}};
    return {{}, number_boards(answer, slips, {limit}, random)};
}

/// From 3 to `limit`. Half are round, as stepping across a ten or a hundred is the hard part.
Number upper_neighbour(Number limit, Random& random) {
    const Number number = random.between(std::max(3, limit / 10), limit);
    const Number place = limit >= 1000 && random.chance(50) ? 100 : 10;
    return number > place && random.chance(50) ? number - number % place : number;
}

Draw after(const Arguments& arguments, Random& random) {
    const Number answer = upper_neighbour(arguments[0], random);
    const Number a = answer - 1;
    const Slips slips{{answer > 10 ? sum_without_carries(a, 1) : no_slip, "forgot_carry"},
                      {a - 1, "counted_wrong_way"},
                      {answer > 10 ? answer + 10 : no_slip, "off_by_ten"},
                      {with_swapped_digits(answer), "swapped_digits"},
                      {answer + 1, "skipped_one"},
                      {answer > 20 ? answer - 10 : no_slip, "off_by_ten"}};
    return {{{"a", a}}, number_boards(answer, slips, {arguments[0]}, random)};
}

Draw before(const Arguments& arguments, Random& random) {
    const Number a = upper_neighbour(arguments[0], random);
    const Number answer = a - 1;
    const Slips slips{{difference_without_repaying(a, 1), "forgot_borrow"},
                      {a + 1, "counted_wrong_way"},
                      {answer > 10 ? answer - 10 : no_slip, "off_by_ten"},
                      {with_swapped_digits(answer), "swapped_digits"},
                      {answer - 1, "skipped_one"},
                      {answer > 10 ? answer + 10 : no_slip, "off_by_ten"}};
    return {{{"a", a}}, number_boards(answer, slips, {arguments[0]}, random)};
}

/// Among the step's first ten multiples.
Draw count_in_steps(const Arguments& arguments, Random& random) {
    const Number step = random.pick(arguments);
    const Number answer = step * random.between(4, 10);
    const Number last = answer - step;
    const Slips slips{{last + 1, "counted_in_ones"},
                      {answer + step, "skipped_one"},
                      {step >= 20 ? last + 10 : no_slip, "counted_in_tens"},
                      {step >= 10 ? answer + step / 10 : no_slip, "wrong_place"},
                      {step >= 10 ? answer + 2 * step : no_slip, "miscounted"}};
    return {{{"a", last - 2 * step}, {"b", last - step}, {"c", last}, {"step", step}},
            number_boards(answer, slips, {10 * step}, random)};
}

Number without_zeros(Number number) {
    if (number == 0) {
        return 0;
    }
    const Number front = without_zeros(number / 10);
    return number % 10 == 0 ? front : front * 10 + number % 10;
}

Number digit_sum(Number number) {
    return number == 0 ? 0 : number % 10 + digit_sum(number / 10);
}

Draw place_value(const Arguments& arguments, Random& random) {
    const Number limit = arguments[0];
    const Number top = limit / 10;
    Number answer = random.between(top + 1, limit - 1);
    if (limit > 100 && random.chance(30)) {
        answer -= answer / 10 % 10 * 10;
    }
    const Number first = answer / top;
    const Number second = answer * 10 / top % 10;
    const Number front_swapped = answer + (second - first) * (top - top / 10);
    const Slips slips{{without_zeros(answer), "dropped_zero"},
                      {with_swapped_digits(answer), "swapped_digits"},
                      {second > 0 ? front_swapped : no_slip, "swapped_digits"},
                      {limit == 100 ? digit_sum(answer) : no_slip, "added_digits"},
                      {answer + 10, "off_by_ten"}};
    return {{{"thousands", answer / 1000},
             {"hundreds", answer / 100 % 10},
             {"tens", answer / 10 % 10},
             {"ones", answer % 10}},
            number_boards(answer, slips, {limit}, random)};
}

/// No digit is 0 or comes twice, so that the question can name one.
Number with_distinct_digits(Number limit, Random& random) {
    std::vector<Number> digits{1, 2, 3, 4, 5, 6, 7, 8, 9};
    random.shuffle(digits);
    Number number = 0;
    for (std::size_t next = 0; number < limit / 10; ++next) {
        number = number * 10 + digits[next];
    }
    return number;
}

Draw digit_value(const Arguments& arguments, Random& random) {
    const Number a = with_distinct_digits(arguments[0], random);
    std::vector<Number> places;
    for (Number place = 1; place < arguments[0]; place *= 10) {
        places.push_back(place);
    }
    random.shuffle(places);
    const Number digit = a / places[0] % 10;
    const Boards boards{digit * places[0],
                        {{{digit * places[1], "wrong_place"}, {digit * places[2], "wrong_place"}}}};
    return {{{"a", a}, {"digit", digit}}, boards, {{"place", places[0]}}};
}

/// In rising order. Large ones share their digits, so that only place value tells them apart.
std::vector<Number> three_alike(Number limit, Random& random) {
    std::vector<Number> numbers;
    if (limit < 100) {
        const Number lowest = random.between(1, limit - 4);
        numbers = {lowest, lowest + 1, lowest + 2, lowest + 3, lowest + 4};
    } else {
        const Number top = limit < 1000 ? 10 : (limit < 10'000 ? 100 : 1000);
        const Number number = with_distinct_digits(top * 10, random);
        const Number first = number / top;
        const Number last = number % 10;
        const Number ends_swapped = number + (last - first) * (top - 1);
        const Number third = top == 10 ? std::max(first, last) * 10 : with_swapped_digits(number);
        numbers = {number, ends_swapped, third};
    }
    random.shuffle(numbers);
    numbers.resize(3);
    std::sort(numbers.begin(), numbers.end());
    return numbers;
}

Draw largest(const Arguments& arguments, Random& random) {
    const std::vector<Number> rising = three_alike(arguments[0], random);
    return {{}, {rising[2], {{{rising[1], "misjudged_size"}, {rising[0], "compared_wrong_way"}}}}};
}

Draw smallest(const Arguments& arguments, Random& random) {
    const std::vector<Number> rising = three_alike(arguments[0], random);
    return {{}, {rising[0], {{{rising[1], "misjudged_size"}, {rising[2], "compared_wrong_way"}}}}};
}

Draw compare(const Arguments& arguments, Random& random) {
    constexpr std::string_view less = "<";
    constexpr std::string_view greater = ">";
    constexpr std::string_view equal = "=";
    std::vector<Number> numbers = three_alike(arguments[0], random);
    random.shuffle(numbers);
    const Number a = numbers[0];
    const Number b = random.chance(20) ? a : numbers[1];
    if (a == b) {
        return {{{"a", a}, {"b", b}},
                {equal, {{{less, "missed_equality"}, {greater, "missed_equality"}}}}};
    }
    return {{{"a", a}, {"b", b}},
            {a < b ? less : greater,
             {{{a < b ? greater : less, "compared_wrong_way"}, {equal, "misjudged_size"}}}}};
}

constexpr Recipe recipes[] = {
    {"count", {"one limit, from 5 to 20", 5, 20}, count},
    {"after", takes_limit, after},
    {"before", takes_limit, before},
    {"count_in_steps", {"one to ten steps, each from 2 to 1000", 2, 1000, 1, 10}, count_in_steps},
    {"place_value", takes_round_limit, place_value},
    {"digit_value",
     {"one limit: 1000 or 10000", 1000, 10'000, 1, 1, Takes::Among::powers_of_ten},
     digit_value},
    {"largest", takes_limit, largest},
    {"smallest", takes_limit, smallest},
    {"compare", takes_limit, compare},
};

} // namespace

std::span<const Recipe> counting_recipes() {
    return recipes;
}

} // namespace chalkade::generators
