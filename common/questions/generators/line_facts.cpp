#include "common/questions/generators/lines.hpp"

#include <array>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

namespace chalkade::generators {
namespace {

Slips slope_slips(const Formula& line, const Stretch& stretch) {
    return {{opposite(line.a), slip::slope_sign},
            {inverse(line.a), slip::run_over_rise},
            {Ratio{stretch.to.y - stretch.from.y}, slip::rise_for_slope},
            {opposite(inverse(line.a)), slip::inverse_and_slope_sign}};
}

Draw graph_slope(const Arguments& runs, Random& random) {
    const Formula line = draw_line(random.pick(runs), random);
    const Stretch marked = draw_stretch(line, graph_reach, random);
    Slips slips = slope_slips(line, marked);
    slips.push_back({Ratio{line.b}, slip::a_and_b_swapped});
    return with_slip_names({{{"graph", graph_through(marked, graph_reach)}},
                            line_boards(line.a, slips, random),
                            working_for(line, marked)});
}

Draw points_slope(const Arguments& runs, Random& random) {
    const Formula line = draw_line(random.pick(runs), random);
    const Number from = line.a.below * random.between(-2, 1);
    const Number to = from + line.a.below * random.between(2, 3);
    const Stretch points{{from, height_at(line, from)}, {to, height_at(line, to)}};
    return with_slip_names({{{"first", points.from}, {"second", points.to}},
                            line_boards(line.a, slope_slips(line, points), random),
                            working_for(line, points)});
}

/// For questions with no graph, which have room for larger numbers.
Formula draw_wide_line(Random& random) {
    const Number a = draw_signed(2, 6, random);
    const Number height = random.between(1, 8);
    const Number size = height >= std::abs(a) ? height + 1 : height;
    return {{a}, random.chance(50) ? size : -size};
}

Draw formula_slope(const Arguments& /*none*/, Random& random) {
    Formula line = draw_wide_line(random);
    line.b_first = random.chance(50);
    const Slips slips{{Ratio{line.b}, slip::a_and_b_swapped},
                      {opposite(line.a), slip::slope_sign},
                      {Ratio{-line.b}, slip::swapped_and_slope_sign}};
    return with_slip_names(
        {{{"line", line}}, line_boards(line.a, slips, random), {{"b", Ratio{line.b}}}});
}

Draw formula_intercept(const Arguments& /*none*/, Random& random) {
    const Formula line = draw_wide_line(random);
    const Slips slips{{GridPoint{line.b, 0}, slip::x_and_y_swapped},
                      {GridPoint{0, line.a.above}, slip::a_and_b_swapped},
                      {GridPoint{0, -line.b}, slip::b_sign},
                      {GridPoint{-line.b, 0}, slip::turned_and_b_sign},
                      {GridPoint{0, -line.a.above}, slip::swapped_and_b_sign}};
    return with_slip_names({{{"line", line}},
                            line_boards(GridPoint{0, line.b}, slips, random),
                            {{"b", Ratio{line.b}}}});
}

Draw graph_intercept(const Arguments& /*none*/, Random& random) {
    const Formula line = draw_line(1, random);
    const Stretch marked = draw_stretch(line, graph_reach, random);
    Slips slips{{Ratio{-line.b}, slip::b_sign}};
    if (line.b % line.a.above == 0) {
        slips.push_back({Ratio{-line.b / line.a.above}, slip::x_intercept_for_b});
    }
    slips.push_back({line.a, slip::a_and_b_swapped});
    slips.push_back({Ratio{marked.to.y}, slip::point_height_for_b});
    slips.push_back({opposite(line.a), slip::swapped_and_b_sign});
    return with_slip_names({{{"graph", graph_through(marked, graph_reach)}},
                            line_boards(Ratio{line.b}, slips, random),
                            working_for(line, marked)});
}

/// What putting `x` into the formula takes.
NamedValues working_at(const Formula& line, Number x) {
    return {{"a", line.a},
            {"x_factor", Ratio{x, 1, Ratio::Form::factor}},
            {"b_term", Ratio{line.b, 1, Ratio::Form::term}},
            {"y", Ratio{height_at(line, x)}}};
}

Draw line_value(const Arguments& /*none*/, Random& random) {
    const Formula line = draw_wide_line(random);
    const Number a = line.a.above;
    const Number x = draw_signed(2, 6, random);
    const Slips slips{{Ratio{-a * x + line.b}, slip::slope_sign},
                      {Ratio{a * x - line.b}, slip::b_sign},
                      {Ratio{a * x}, slip::dropped_b},
                      {Ratio{a + x + line.b}, slip::wrong_operation},
                      {Ratio{-a * x - line.b}, slip::both_signs}};
    const std::string gap = ":" + std::to_string(x) + ",?";
    const std::string known =
        ":" + write(GridPoint{0, line.b}) + ":" + write(GridPoint{1, a + line.b});
    NamedValues working = working_at(line, x);
    working.push_back({"table", Figure{"table" + (x < 0 ? gap + known : known + gap)}});
    return with_slip_names({{{"line", line}, {"x", Ratio{x}}},
                            line_boards(Ratio{height_at(line, x)}, slips, random),
                            working});
}

Slips off_the_line(const Formula& line, Slips slips) {
    std::erase_if(slips, [&line](const Slip& slip) {
        return lies_on(line, std::get<GridPoint>(slip.value));
    });
    return slips;
}

Draw line_point(const Arguments& /*none*/, Random& random) {
    const Formula line = draw_wide_line(random);
    const Number x = draw_signed(1, 4, random);
    const Number product = line.a.above * x;
    const GridPoint point{x, product + line.b};
    const Slips slips{{GridPoint{x, line.b - product}, slip::slope_sign},
                      {GridPoint{x, product - line.b}, slip::b_sign},
                      {GridPoint{point.y, x}, slip::x_and_y_swapped},
                      {GridPoint{x, product}, slip::dropped_b},
                      {GridPoint{product - line.b, x}, slip::turned_and_b_sign}};
    NamedValues working = working_at(line, x);
    working.push_back({"x", Ratio{x}});
    return with_slip_names(
        {{{"line", line}}, line_boards(point, off_the_line(line, slips), random), working});
}

/// For a point on neither axis, two at least are off any slanting line through it.
Slips misread(GridPoint point) {
    return {{GridPoint{point.y, point.x}, slip::x_and_y_swapped},
            {GridPoint{-point.x, point.y}, slip::coordinate_sign},
            {GridPoint{point.x, -point.y}, slip::coordinate_sign},
            {GridPoint{-point.x, -point.y}, slip::coordinate_sign}};
}

Draw graph_point(const Arguments& /*none*/, Random& random) {
    for (;;) {
        const Formula line = draw_line(random.between(1, 2), random);
        const Stretch marked = draw_stretch(line, graph_reach, random);
        const GridPoint point = random.chance(50) ? marked.from : marked.to;
        if (point.x != 0 && point.y != 0) {
            return with_slip_names({{{"graph", graph_through(marked, graph_reach)}},
                                    line_boards(point, off_the_line(line, misread(point)), random),
                                    {{"x", Ratio{point.x}}, {"y", Ratio{point.y}}}});
        }
    }
}

Draw lines_crossing(const Arguments& /*none*/, Random& random) {
    const Number x = draw_signed(1, 4, random);
    const GridPoint point{x, draw_signed(1, 5, random)};
    const Number rising = random.between(1, 3);
    const Number falling = -random.between(1, 3);
    const Formula line{{rising}, point.y - rising * x};
    const Formula other{{falling}, point.y - falling * x};
    const Slips slips{{GridPoint{point.y, x}, slip::x_and_y_swapped},
                      {GridPoint{-x, height_at(line, -x)}, slip::coordinate_sign},
                      {GridPoint{0, line.b}, slip::one_line_only},
                      {GridPoint{0, other.b}, slip::one_line_only}};
    return with_slip_names({{{"line", line}, {"other", other}},
                            line_boards(point, slips, random),
                            {{"x", Ratio{x}}, {"y", Ratio{point.y}}}});
}

constexpr std::array<Recipe, 9> recipes{{
    {"graph_slope", takes_runs, graph_slope},
    {"points_slope", takes_runs, points_slope},
    {"formula_slope", takes_nothing, formula_slope},
    {"formula_intercept", takes_nothing, formula_intercept},
    {"graph_intercept", takes_nothing, graph_intercept},
    {"line_value", takes_nothing, line_value},
    {"line_point", takes_nothing, line_point},
    {"graph_point", takes_nothing, graph_point},
    {"lines_crossing", takes_nothing, lines_crossing},
}};

} // namespace

std::span<const Recipe> line_fact_recipes() {
    return recipes;
}

} // namespace chalkade::generators
