#pragma once

#include "common/games/bloom/level/kinds.hpp"
#include "common/games/bloom/maths/axes.hpp"
#include "common/games/bloom/maths/task.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace chalkade::bloom {

/// Thousandths of a tile.
using Distance = std::int32_t;
inline constexpr Distance tile = 1'000;

/// A place between grid points.
struct Spot {
    Distance x = 0;
    Distance y = 0;

    bool operator==(const Spot&) const = default;
};

constexpr Spot spot_of(Point point) {
    return {point.x * tile, point.y * tile};
}

inline constexpr std::size_t grid_points = std::size_t{board_width + 1} * (board_height + 1);

/// What doesn't change while a level is played.
struct Ground {
    Land land = Land::meadow;
    Axes axes;
    /// The road's corners, from where Bloomers enter at the board's edge to the castle. It runs
    /// through grid points: across, up or down, or at 45 degrees.
    std::vector<Point> road;
    /// Row by row from the bottom left.
    std::array<Terrain, grid_points> terrain{};

    /// Grass, off the board.
    Terrain terrain_at(Point point) const;
    void set_terrain(Point point, Terrain kind);

    bool operator==(const Ground&) const = default;
};

/// A road measured out. It copes with any corners, even none.
class Road {
public:
    struct Milestone {
        Point point;
        Distance along = 0;
    };

    explicit Road(const std::vector<Point>& corners);

    Distance length() const;
    /// Held to the road's ends.
    Spot spot_at(Distance along) const;
    /// Every grid point on it, in walking order.
    const std::vector<Milestone>& milestones() const { return milestones_; }
    /// Nothing for a point off the road.
    std::optional<Distance> along(Point point) const;
    const std::vector<Stretch>& stretches() const { return stretches_; }

private:
    std::vector<Milestone> milestones_;
    std::vector<Stretch> stretches_;
};

} // namespace chalkade::bloom
