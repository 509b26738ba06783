#pragma once

#include "common/games/bloom/level/level.hpp"

#include <cstddef>
#include <optional>
#include <vector>

/// Ways to change a road that keep it lawful: it starts on the edge, runs straight or at 45
/// degrees, and never meets itself. It clears the rocks in its way.
namespace chalkade::bloom::editor {

/// Where the road may go next. For no road, that is the board's edge.
std::vector<Point> next_corners(const Ground& ground);
/// The one of `next_corners` that is nearest.
std::optional<Point> next_corner_near(const Ground& ground, Point point);
/// Takes the road on to `next_corner_near`.
std::optional<Level> with_corner(Level level, Point point);
/// The entry stays on the edge, and a stretch that would be crooked gets a bend.
std::optional<Level> with_corner_moved(Level level, std::size_t corner, Point to);

} // namespace chalkade::bloom::editor
