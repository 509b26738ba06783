#include "common/questions/generators/lines.hpp"

#include <array>
#include <cstdlib>
#include <string>

namespace chalkade::generators {
namespace {

/// A board is small, so its graph shows less.
constexpr Number board_reach = 4;
constexpr Number table_columns = 4;

/// `particular` are the slips that the question's own form invites.
Slips formula_slips(const Formula& line, Slips particular) {
    const Ratio a = line.a;
    const Number b = line.b;
    Slips slips{{Formula{opposite(a), b}, slip::slope_sign}, {Formula{a, -b}, slip::b_sign}};
    if (a.below == 1) {
        slips.push_back({Formula{{b}, a.above}, slip::a_and_b_swapped});
    }
    slips.insert(slips.end(), particular.begin(), particular.end());
    slips.push_back({Formula{opposite(a), -b}, slip::both_signs});
    return slips;
}

Slips graph_slips(const Formula& line) {
    Slips slips{{Formula{inverse(line.a), line.b}, slip::run_over_rise}};
    const Ratio zero = ratio_of(-line.b * line.a.below, line.a.above);
    if (zero.below == 1 && std::abs(zero.above) <= board_reach) {
        slips.push_back({Formula{line.a, zero.above}, slip::x_intercept_for_b});
    }
    slips.push_back({Formula{inverse(line.a), -line.b}, slip::inverse_and_b_sign});
    return formula_slips(line, slips);
}

Draw graph_formula(const Arguments& runs, Random& random) {
    const Formula line = draw_line(random.pick(runs), random);
    const Stretch marked = draw_stretch(line, graph_reach, random);
    return with_slip_names({{{"graph", graph_through(marked, graph_reach)}},
                            line_boards(line, graph_slips(line), random),
                            working_for(line, marked)});
}

Draw formula_graph(const Arguments& runs, Random& random) {
    const Formula line = draw_line(random.pick(runs), random);
    Boards boards = line_boards(line, graph_slips(line), random);
    const Stretch marked = draw_stretch(line, board_reach, random);
    boards.answer = graph_through(marked, board_reach);
    for (Slip& wrong : boards.wrong) {
        wrong.value = graph_through(
            draw_stretch(std::get<Formula>(wrong.value), board_reach, random), board_reach);
    }
    return with_slip_names({{{"line", line}}, boards, working_for(line, marked)});
}

/// The slips of working a and b out from a first point and the step to the next.
Slips stretch_slips(const Formula& line, const Stretch& stretch) {
    return formula_slips(line,
                         {{Formula{line.a, stretch.from.y}, slip::point_height_for_b},
                          {Formula{{stretch.to.y - stretch.from.y}, line.b}, slip::rise_for_slope},
                          {Formula{inverse(line.a), line.b}, slip::run_over_rise}});
}

/// Adds what b = y − ax takes, at the first point.
NamedValues working_to_b(const Formula& line, const Stretch& stretch) {
    NamedValues values = working_for(line, stretch);
    values.push_back({"y", Ratio{stretch.from.y}});
    values.push_back({"x_factor", Ratio{stretch.from.x, 1, Ratio::Form::factor}});
    values.push_back({"a_factor", Ratio{line.a.above, 1, Ratio::Form::factor}});
    return values;
}

Stretch stretch_from(const Formula& line, Number x, Number step) {
    return {{x, height_at(line, x)}, {x + step, height_at(line, x + step)}};
}

Draw table_formula(const Arguments& steps, Random& random) {
    const Formula line = draw_line(1, random);
    const Number step = random.pick(steps);
    const Stretch first = stretch_from(line, random.between(-2, 2), step);
    Figure table{"table"};
    for (Number column = 0; column < table_columns; ++column) {
        const Number x = first.from.x + column * step;
        table.item += ":" + write(GridPoint{x, height_at(line, x)});
    }
    return with_slip_names({{{"table", table}},
                            line_boards(line, stretch_slips(line, first), random),
                            working_to_b(line, first)});
}

Draw points_formula(const Arguments& /*none*/, Random& random) {
    const Formula line = draw_line(1, random);
    const Number x = draw_signed(1, 3, random);
    const Stretch points = stretch_from(line, x, random.between(2, 4));
    return with_slip_names({{{"first", points.from}, {"second", points.to}},
                            line_boards(line, stretch_slips(line, points), random),
                            working_to_b(line, points)});
}

Draw in_words(const Formula& line, const Slips& slips, Random& random) {
    return with_slip_names({{{"a", line.a}, {"b", Ratio{line.b}}},
                            line_boards(line, slips, random),
                            {{"size", std::abs(line.a.above)},
                             {"way", std::string_view(line.a.above > 0 ? "up" : "down")}}});
}

Draw words_formula(const Arguments& /*none*/, Random& random) {
    const Formula line = draw_line(1, random);
    return in_words(line, formula_slips(line, {}), random);
}

Draw growing_formula(const Arguments& /*none*/, Random& random) {
    const Number a = random.between(2, 6);
    const Number b = random.between(7, 20);
    return in_words({{a}, b},
                    {{Formula{{b}, a}, slip::a_and_b_swapped},
                     {Formula{{a + b}, 0}, slip::added_a_and_b},
                     {Formula{{a}, 0}, slip::dropped_b}},
                    random);
}

Draw shrinking_formula(const Arguments& /*none*/, Random& random) {
    const Number a = -random.between(2, 9);
    const Number b = 10 * random.between(4, 12);
    return in_words({{a}, b},
                    {{Formula{{b}, a}, slip::a_and_b_swapped},
                     {Formula{{-a}, b}, slip::slope_sign},
                     {Formula{{a}, 0}, slip::dropped_b},
                     {Formula{{-a}, -b}, slip::both_signs}},
                    random);
}

constexpr std::array<Recipe, 7> recipes{{
    {"graph_formula", takes_runs, graph_formula},
    {"formula_graph", takes_runs, formula_graph},
    {"table_formula", {"up to four steps of x, from 1 to 5", 1, 5, 1, 4}, table_formula},
    {"points_formula", takes_nothing, points_formula},
    {"words_formula", takes_nothing, words_formula},
    {"growing_formula", takes_nothing, growing_formula},
    {"shrinking_formula", takes_nothing, shrinking_formula},
}};

} // namespace

std::span<const Recipe> line_form_recipes() {
    return recipes;
}

} // namespace chalkade::generators
