// Times tables, division and the order of operations.

#include "common/questions/generators/recipe.hpp"

#include <algorithm>

namespace chalkade::generators {
namespace {

constexpr NumberRange expression_range{200};

NumberRange table_range(Number table) {
    return {std::max(100, 10 * table)};
}

/// a groups of b, where b is one of the tables.
Draw multiply(const Arguments& arguments, Random& random) {
    const Number a = random.between(2, 10);
    const Number b = random.pick(arguments);
    const Number answer = a * b;
    const Slips slips{{answer - b, "neighbouring_fact"},
                      {answer + b, "neighbouring_fact"},
                      {a + b, "wrong_operation"},
                      {answer - a, "neighbouring_fact"},
                      {answer + a, "neighbouring_fact"}};
    return {{{"a", a}, {"b", b}},
            number_boards(answer, slips, table_range(b), random),
            {{"fewer", a - 1}, {"step", answer - b}}};
}

Draw divide(const Arguments& arguments, Random& random) {
    const Number answer = random.between(2, 10);
    const Number b = random.pick(arguments);
    const Number a = answer * b;
    const Slips slips{{answer - 1, "neighbouring_fact"},
                      {answer + 1, "neighbouring_fact"},
                      {a - b, "wrong_operation"},
                      {b, "copied_a_number"}};
    return {{{"a", a}, {"b", b}}, number_boards(answer, slips, table_range(b), random)};
}

/// `step` is the result of the operation that comes first.
Draw expression(const std::array<Number, 3>& terms, Number step, const Boards& boards) {
    return {{{"a", terms[0]}, {"b", terms[1]}, {"c", terms[2]}}, boards, {{"step", step}}};
}

/// a + b × c
Draw add_product(const Arguments&, Random& random) {
    const Number a = random.between(2, 10);
    const Number b = random.between(2, 9);
    const Number c = random.between(2, 9);
    const Number answer = a + b * c;
    const Slips slips{{(a + b) * c, "left_to_right"},
                      {a + b + c, "wrong_operation"},
                      {b * c, "stopped_early"},
                      {answer + c, "neighbouring_fact"}};
    return expression({a, b, c}, b * c, number_boards(answer, slips, expression_range, random));
}

/// a − b × c
Draw subtract_product(const Arguments&, Random& random) {
    const Number b = random.between(2, 6);
    const Number c = random.between(2, 4);
    const Number answer = random.between(2, 20);
    const Number a = answer + b * c;
    const Slips slips{{(a - b) * c, "left_to_right"},
                      {b * c, "stopped_early"},
                      {a + b * c, "wrong_operation"},
                      {answer - c, "neighbouring_fact"}};
    return expression({a, b, c}, b * c, number_boards(answer, slips, expression_range, random));
}

/// a + b ÷ c, where working from the left also comes out whole.
Draw add_quotient(const Arguments&, Random& random) {
    const Number c = random.between(2, 6);
    const Number a = c * random.between(2, 8);
    const Number quotient = random.between(2, 9);
    const Number b = c * quotient;
    const Slips slips{{(a + b) / c, "left_to_right"},
                      {a + b - c, "wrong_operation"},
                      {quotient, "stopped_early"},
                      {a + b, "stopped_early"}};
    return expression({a, b, c}, quotient,
                      number_boards(a + quotient, slips, expression_range, random));
}

/// (a + b) × c
Draw bracket_product(const Arguments&, Random& random) {
    const Number sum = random.between(4, 10);
    const Number a = random.between(2, sum - 2);
    const Number b = sum - a;
    const Number c = random.between(2, 9);
    const Slips slips{{a + b * c, "ignored_brackets"},
                      {sum + c, "wrong_operation"},
                      {sum * c + c, "neighbouring_fact"},
                      {sum * c + sum, "neighbouring_fact"}};
    return expression({a, b, c}, sum, number_boards(sum * c, slips, expression_range, random));
}

constexpr Takes takes_tables{"one or more times tables, each from 2 to 12", 2, 12, 1, 11};

constexpr Recipe recipes[] = {
    {"multiply", takes_tables, multiply},
    {"divide", takes_tables, divide},
    {"add_product", takes_nothing, add_product},
    {"subtract_product", takes_nothing, subtract_product},
    {"add_quotient", takes_nothing, add_quotient},
    {"bracket_product", takes_nothing, bracket_product},
};

} // namespace

std::span<const Recipe> product_recipes() {
    return recipes;
}

} // namespace chalkade::generators
