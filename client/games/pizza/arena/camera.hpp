#pragma once

#include "client/gfx/canvas.hpp"
#include "common/games/pizza/space.hpp"

namespace chalkade::pizza {

/// The ground is tilted away from the viewer by this much.
inline constexpr float tilt = 0.75F;
/// Shots fly, and the mouse aims, this many pixels above the ground.
inline constexpr float shot_height = 9;

/// The arena is drawn in art pixels, on the tilted ground.
constexpr Vec2 pictured(float x, float y) {
    return {x / pixel, y * tilt / pixel};
}

constexpr Vec2 pictured(Spot at) {
    return pictured(static_cast<float>(at.x), static_cast<float>(at.y));
}

/// The heading that looks like this way on the screen.
Heading heading_along(Vec2 way);

/// Orthographic. It follows smoothly, leads in the direction of movement, and settles on stopping.
class Camera {
public:
    /// `velocity` is in pixels a second.
    void follow(Vec2 at, Vec2 velocity, float elapsed);
    void shake(float pixels) { shake_ = std::max(shake_, pixels); }
    /// Takes the least whole number of device pixels to a pixel at which the screen shows nothing
    /// beyond the mage's sight.
    void fit(Rect screen, float device_pixels_per_unit);

    /// From pixels to screen units.
    Transform transform() const;
    Vec2 on_screen(Vec2 at) const { return at * scale_ + transform().move; }
    /// What the screen shows.
    Rect view() const;
    /// Screen units to a pixel.
    float scale() const { return scale_; }

private:
    Rect screen_{0, 0, 1280, 720};
    float density_ = 1;
    float scale_ = 3;
    Vec2 center_;
    Vec2 lead_;
    bool placed_ = false;
    float shake_ = 0;
    float seconds_ = 0;
};

} // namespace chalkade::pizza
