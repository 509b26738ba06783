#pragma once

#include "client/gfx/canvas.hpp"
#include "common/games/bloom/level/kinds.hpp"

#include <cstdint>
#include <string_view>

/// The camp's backdrops. `seconds` drives clouds and swaying: keep it still for reduced motion.
namespace chalkade::bloom::camp {

enum class Weather : std::uint8_t { fair, plague, siege };

struct Vista {
    Land land = Land::meadow;
    Weather weather = Weather::fair;
    /// Where the ground begins, on the screen.
    float horizon = 0;
    /// 1 suits a screen of 1280x720.
    float scale = 1;
};

/// The sky, far hills and bare ground.
void draw_vista(Canvas& canvas, Rect area, const Vista& vista, float seconds);
/// A row of the land's trees along the horizon.
void draw_tree_line(Canvas& canvas, Rect area, const Vista& vista, float seconds);
/// The inside of the strategist's hollow tree. Its floor begins at `floor`.
void draw_burrow(Canvas& canvas, Rect area, float floor, float scale, float seconds);
/// Specks that drift upward: pollen, spores or fireflies.
void draw_motes(Canvas& canvas, Rect area, Color color, float seconds);
void draw_rays(Canvas& canvas, Vec2 center, float radius, Color color, float seconds);

/// A sprite that stands on `foot`, and leans about it.
void stand(Canvas& canvas, std::string_view sprite, Vec2 foot, float height, float lean = 0,
           Color tint = white);

/// A sprite, and its height at a scale of 1.
struct Prop {
    std::string_view sprite;
    float height = 0;
    bool sways = false;
};

/// One of the things that grow or lie in a land. Those from 0 to 2 are tall.
Prop prop_of(Land land, std::uint32_t which);
void draw_prop(Canvas& canvas, const Prop& prop, Vec2 foot, float scale, float seconds);
/// From 0 to 1, and always the same for the same number.
float scatter(std::uint32_t number);

} // namespace chalkade::bloom::camp
