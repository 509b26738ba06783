// Shapes, fractions and perimeters.

#include "common/questions/generators/recipe.hpp"

#include <algorithm>

namespace chalkade::generators {
namespace {

struct Shape {
    std::string_view name;
    Number corners = 0;
};

std::vector<Shape> shuffled_shapes(Number fewest_corners, Number most_corners, Random& random) {
    constexpr Shape all[] = {{"circle", 0},    {"triangle", 3}, {"square", 4},
                             {"rectangle", 4}, {"pentagon", 5}, {"hexagon", 6}};
    std::vector<Shape> shapes;
    for (const Shape& shape : all) {
        if (shape.corners >= fewest_corners && shape.corners <= most_corners) {
            shapes.push_back(shape);
        }
    }
    random.shuffle(shapes);
    return shapes;
}

/// A square is a rectangle too, so neither is ever the wrong board beside the other.
Draw shape(const Arguments& arguments, Random& random) {
    std::vector<Shape> shapes = shuffled_shapes(0, arguments[0], random);
    const Shape right = shapes[0];
    const auto alike = [&right](const Shape& other) { return other.corners == right.corners; };
    shapes.erase(std::remove_if(shapes.begin(), shapes.end(), alike), shapes.end());
    const Boards boards{
        right.name, {{{shapes[0].name, "mixed_up_shapes"}, {shapes[1].name, "mixed_up_shapes"}}}};
    return {{}, boards, {{"corners", right.corners}}};
}

Draw corners(const Arguments& arguments, Random& random) {
    const Shape shown = shuffled_shapes(3, arguments[0], random)[0];
    const Slips slips{{shown.corners - 1, "skipped_one"}, {shown.corners + 1, "counted_one_twice"}};
    return {{{"shape", shown.name}}, number_boards(shown.corners, slips, {10}, random)};
}

/// Those that lie between nothing and a whole, and can be drawn.
Slips proper(Slips slips) {
    const auto improper = [](const Slip& slip) {
        const auto fraction = std::get<Fraction>(slip.value);
        return fraction.shaded < 1 || fraction.shaded >= fraction.parts ||
               fraction.parts > Fraction::most_parts;
    };
    slips.erase(std::remove_if(slips.begin(), slips.end(), improper), slips.end());
    return slips;
}

Draw fraction_question(Number shaded, Number parts, Random& random) {
    const Slips slips{{Fraction{parts - shaded, parts}, "counted_unshaded"},
                      {Fraction{shaded, parts - shaded}, "part_to_part"},
                      {Fraction{shaded, parts + 1}, "miscounted_parts"},
                      {Fraction{shaded, parts - 1}, "miscounted_parts"}};
    const Slips spares{{Fraction{shaded - 1, parts}, "skipped_one"},
                       {Fraction{shaded + 1, parts}, "counted_one_twice"},
                       {Fraction{shaded, parts + 2}, "miscounted_parts"}};
    return {{{"shaded", shaded}, {"parts", parts}},
            choose_boards(Fraction{shaded, parts}, proper(slips), proper(spares), random)};
}

Draw fraction(const Arguments& arguments, Random& random) {
    const Number parts = random.between(3, arguments[0]);
    const Number shaded = random.between(1, parts - 1);
    return fraction_question(shaded, parts, random);
}

Draw unit_fraction(const Arguments& arguments, Random& random) {
    const Number parts = random.between(2, arguments[0]);
    return fraction_question(1, parts, random);
}

NumberRange perimeter_range(Number longest_side) {
    return {std::max(100, 6 * longest_side)};
}

Draw perimeter(const Arguments& arguments, Random& random) {
    const Number width = random.between(4, arguments[0]);
    const Number height = random.between(std::max(2, width / 3), width - 1);
    const Number answer = 2 * (width + height);
    const Slips slips{{width * height, "area_for_perimeter"},
                      {width + height, "two_sides_only"},
                      {answer - height, "missed_a_side"},
                      {4 * width, "all_sides_equal"}};
    return {{{"width", width}, {"height", height}},
            number_boards(answer, slips, perimeter_range(arguments[0]), random)};
}

Draw square_perimeter(const Arguments& arguments, Random& random) {
    const Number side = random.between(2, arguments[0]);
    const Slips slips{{side * side, "area_for_perimeter"},
                      {2 * side, "two_sides_only"},
                      {3 * side, "missed_a_side"},
                      {5 * side, "neighbouring_fact"}};
    return {{{"side", side}},
            number_boards(4 * side, slips, perimeter_range(arguments[0]), random)};
}

constexpr Takes takes_corners{"the most corners, from 4 to 6", 4, 6};
constexpr Takes takes_parts{"the most parts, from 3 to 10", 3, 10};
constexpr Takes takes_side{"the longest side, from 4 to 50", 4, 50};

constexpr Recipe recipes[] = {
    {"shape", takes_corners, shape},      {"corners", takes_corners, corners},
    {"fraction", takes_parts, fraction},  {"unit_fraction", takes_parts, unit_fraction},
    {"perimeter", takes_side, perimeter}, {"square_perimeter", takes_side, square_perimeter},
};

} // namespace

std::span<const Recipe> figure_recipes() {
    return recipes;
}

} // namespace chalkade::generators
