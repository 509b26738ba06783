#pragma once

#include "common/games/bloom/maths/task.hpp"

#include <array>
#include <optional>
#include <vector>

/// Where slips lead, and back from a wrong reply to the slips that explain it. Two slips together
/// are blamed only for a reply that no single slip explains.
namespace chalkade::bloom {

inline constexpr std::array every_slip{
    Slip::a_and_b_swapped,   Slip::slope_sign,         Slip::run_over_rise,  Slip::b_sign,
    Slip::x_intercept_for_b, Slip::tower_height_for_b, Slip::x_and_y_swapped};

Rational opposite(const Rational& number);
/// For a `modest` slope.
Line line_with_slope(const Rational& a, Point through);
/// Whether both of its numbers are `modest`.
bool modest_line(const Line& line);

/// The right line, with the two points that the pupil works from.
struct Shot {
    Line line;
    Point tower;
    Point target;
};

/// For the modes up to `write`. Nothing where no `modest` line goes through the task's points.
std::optional<Shot> shot_in(const Task& task);

/// A wrong line, and the one or two slips that lead to it, in the enum's order.
struct Mistake {
    Line line;
    std::vector<Slip> slips;
};

/// All that come of slipping in a, in b, or in which is which, and changing nothing else.
std::vector<Mistake> plain_mistakes(const Shot& shot);
/// Nothing where the slip would change nothing.
std::optional<Line> slipped_line(const Shot& shot, Slip slip);

/// Each takes a wrong reply.
std::vector<Slip> slips_in_line(const Shot& shot, const Line& line);
std::vector<Slip> slips_in_slope(const Shot& shot, const Rational& a);
std::vector<Slip> slips_in_table(const Shot& shot, const std::vector<std::int32_t>& xs,
                                 const std::vector<Rational>& ys);

} // namespace chalkade::bloom
