#pragma once

#include "common/questions/generators/recipe.hpp"

#include <string_view>
#include <vector>

/// What the generators about y = ax + b share.
namespace chalkade::generators {

/// The first six are named as Mushroom of BLOOM names them, so that reports count them together.
namespace slip {
inline constexpr std::string_view a_and_b_swapped = "a_and_b_swapped";
inline constexpr std::string_view slope_sign = "slope_sign";
inline constexpr std::string_view run_over_rise = "run_over_rise";
inline constexpr std::string_view b_sign = "b_sign";
inline constexpr std::string_view x_intercept_for_b = "x_intercept_for_b";
inline constexpr std::string_view x_and_y_swapped = "x_and_y_swapped";

inline constexpr std::string_view point_height_for_b = "point_height_for_b";
inline constexpr std::string_view rise_for_slope = "rise_for_slope";
inline constexpr std::string_view dropped_b = "dropped_b";
inline constexpr std::string_view added_a_and_b = "added_a_and_b";
inline constexpr std::string_view coordinate_sign = "coordinate_sign";
inline constexpr std::string_view one_line_only = "one_line_only";
inline constexpr std::string_view wrong_operation = "wrong_operation";

inline constexpr std::string_view both_signs = "slope_sign | b_sign";
inline constexpr std::string_view inverse_and_b_sign = "run_over_rise | b_sign";
inline constexpr std::string_view inverse_and_slope_sign = "slope_sign | run_over_rise";
inline constexpr std::string_view swapped_and_slope_sign = "a_and_b_swapped | slope_sign";
inline constexpr std::string_view swapped_and_b_sign = "a_and_b_swapped | b_sign";
inline constexpr std::string_view turned_and_b_sign = "x_and_y_swapped | b_sign";
} // namespace slip

inline constexpr Takes takes_runs{"up to four denominators of the slope, from 1 to 4", 1, 4, 1, 4};
/// A question's own graph shows this far each way.
inline constexpr Number graph_reach = 5;

/// In lowest terms. `below` isn't 0.
Ratio ratio_of(Number above, Number below);
Ratio opposite(Ratio number);
Ratio inverse(Ratio number);
/// For an `x` at which the line is on a grid point.
Number height_at(const Formula& line, Number x);
bool lies_on(const Formula& line, GridPoint point);

/// From `least` to `most`, of either sign.
Number draw_signed(Number least, Number most, Random& random);
/// Neither a nor b is 0, they differ in size, and both are at most 4 in size.
Formula draw_line(Number run, Random& random);

/// Two neighbouring grid points of a line, or two with one between them, from left to right.
struct Stretch {
    GridPoint from;
    GridPoint to;
};
/// The line's b, rise and run are at most `reach` in size.
Stretch draw_stretch(const Formula& line, Number reach, Random& random);
Figure graph_through(const Stretch& stretch, Number reach);
/// `p`, `q`, `rise`, `run`, `way`, `a`, `b` and `formula`, for explanations.
NamedValues working_for(const Formula& line, const Stretch& stretch);

/// Takes two wrong boards from `slips`, which must hold two values besides the answer. Where two
/// give one value, the earlier names it. Were each board one slip from the answer, the answer would
/// be the one most like the others; so the second often repeats the first's slip, and adds another.
Boards line_boards(const Value& answer, const Slips& slips, Random& random);
/// Adds `slip1` and `slip2`, by which a row words each wrong board's feedback.
Draw with_slip_names(Draw draw);

} // namespace chalkade::generators
