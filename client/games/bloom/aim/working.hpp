#pragma once

#include "client/games/bloom/aim/formula_text.hpp"
#include "common/games/bloom/maths/task.hpp"

#include <optional>
#include <string>
#include <vector>

/// A task solved step by step, as a teacher would write it on the board.
namespace chalkade::bloom::aim {

struct WorkedStep {
    std::string caption;
    Formula formula;
};

/// Whether the task is about the line from the tower through the target.
bool asks_for_line(const Task& task);
/// For such a task.
Line wanted_line(const Task& task);
/// For any other.
ExactPoint wanted_point(const Task& task);
/// What the tower's line is to meet in `solve`. Nothing for an upright stretch, which has no slope.
std::optional<Line> met_line(const Task& task);
Formula met_equation(const Task& task);

/// b = y − ax, with the numbers of a point on the line.
Formula intercept_working(const Rational& a, Point through);
/// The first step gives away the least, and the last completes the answer.
std::vector<WorkedStep> working_of(const Task& task, const Translator& tr);

} // namespace chalkade::bloom::aim
