#pragma once

#include "client/platform/geometry.hpp"
#include "common/games/bloom/level/ground.hpp"

#include <optional>
#include <utility>

namespace chalkade::bloom {

/// A place on the board's plane, in tiles.
struct Place {
    float x = 0;
    float y = 0;
};

float to_float(const Rational& number);

Place place_of(Point point);
Place place_of(Spot spot);
Place place_of(const ExactPoint& point);

/// Where the board lies on the screen. Tiles are square, so that slopes look true: the tilt is in
/// the figures, which stand upright on their points.
class BoardFrame {
public:
    BoardFrame() = default;
    /// As large as fits in `room`, with a margin for the axes' numbers and the castle.
    BoardFrame(const Axes& axes, Rect room);

    const Axes& axes() const { return axes_; }
    /// From the first grid line to the last.
    Rect grid() const { return grid_; }
    /// A tile's side, in design units.
    float side() const { return grid_.width / board_width; }

    Vec2 at(Place place) const;
    Vec2 at(Point point) const { return at(place_of(point)); }
    Place place_under(Vec2 position) const;
    /// Nothing further than a tile from the grid.
    std::optional<Point> point_near(Vec2 position) const;
    /// The ends of the part of a line that is on the grid, left first.
    std::optional<std::pair<Vec2, Vec2>> ends_of(const Line& line) const;

private:
    Axes axes_;
    Rect grid_;
};

} // namespace chalkade::bloom
