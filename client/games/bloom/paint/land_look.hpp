#pragma once

#include "client/games/bloom/paint/board_frame.hpp"
#include "client/gfx/color.hpp"

#include <cstdint>
#include <string_view>

/// What the parts of the landscape share.
namespace chalkade::bloom {

/// A tile's side in the drawings under assets/art/bloom/land.
inline constexpr float drawn_tile = 64;

/// For a drawing at `size` times its usual size on the board.
inline Vec2 art_scale(const BoardFrame& frame, float size = 1) {
    return Vec2{size, size} * (frame.side() / drawn_tile);
}

struct LandLook {
    std::string_view slab;
    /// The country round the board, at the top and at the bottom of the screen.
    Color distance;
    Color foreground;
    /// Dulls the country's props, so that the board and the panels stand out.
    Color haze;
    /// The slab's top face, as it is drawn.
    Color ground;
    Color turf;
    Color soil_stones;
    Color road;
    Color road_edge;
    /// Pollen, fireflies or sparkles.
    Color motes;
};

const LandLook& look_of(Land land);

/// The slab's top face: the grid, and a rim for the axes' numbers.
Rect slab_top(const BoardFrame& frame);
/// The height of the slab's front edge, in tiles.
inline constexpr float slab_thickness = 0.25F;

/// From 0 up to 1, and always the same for the same place and `purpose`.
float scatter(std::int32_t column, std::int32_t row, std::uint32_t purpose);

} // namespace chalkade::bloom
