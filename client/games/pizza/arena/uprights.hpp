#pragma once

#include "client/gfx/canvas.hpp"

#include <string_view>
#include <vector>

namespace chalkade::pizza {

/// A sprite that stands on the ground. Its name outlives the frame.
struct Upright {
    std::string_view sprite;
    Vec2 feet;
    /// The shadow's width, in pixels.
    float shadow = 0;
    float lift = 0;
    SpriteStyle style{.anchor = {0.5F, 1}};
    /// It gives its own light, and the night doesn't dim it.
    bool bright = false;
};

struct Light {
    Vec2 at;
    float radius = 0;
    Color color;
};

/// One frame's figures and lights, gathered so that they can be drawn in order of depth.
class Uprights {
public:
    /// What lies well outside `view` is left out.
    void begin(Rect view);
    void add(const Upright& upright);
    /// Past a limit, further lights are left out.
    void add(const Light& light);
    /// The light on the ground, the shadows, and then the figures from back to front.
    void draw(Canvas& canvas);

private:
    Color lit(const Upright& upright) const;

    Rect view_;
    std::vector<Upright> uprights_;
    std::vector<Light> lights_;
};

} // namespace chalkade::pizza
