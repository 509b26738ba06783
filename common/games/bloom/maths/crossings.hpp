#pragma once

#include "common/games/bloom/maths/task.hpp"

#include <optional>
#include <variant>

namespace chalkade::bloom {

/// Where a line meets another, or a stretch drawn on past its ends. Nothing unless that is one
/// point, and everything is `modest`.
std::optional<ExactPoint> meeting(const Line& line, const std::variant<Stretch, Line>& meets);
/// Likewise, but only at a grid point, and only between a stretch's ends.
std::optional<Point> grid_meeting(const Line& line, const std::variant<Stretch, Line>& meets);

} // namespace chalkade::bloom
