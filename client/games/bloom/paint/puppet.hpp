#pragma once

#include "client/gfx/canvas.hpp"

#include <string_view>

namespace chalkade::bloom {

/// A tile's side in the units of the figures' SVG files.
inline constexpr float art_tile = 64;

/// Draws one figure's parts, in the art's units, from the point where it touches the ground. A
/// part's name is its path under `bloom/`, and the origin of its viewBox is its joint.
class Puppet {
public:
    Puppet(Canvas& canvas, Vec2 foot, float scale);

    Canvas& canvas() const { return canvas_; }
    /// These hold for every part drawn from now on.
    void tint(Color color) { tint_ = color; }
    void flash(float whiteness) { flash_ = whiteness; }

    /// A part whose joint is in the middle of its viewBox.
    void part(std::string_view name, Vec2 joint, float scale = 1, float turn = 0,
              Color color = white) const;
    /// A part whose joint is 16 units above the middle of its viewBox's lower edge.
    void standing(std::string_view name, Vec2 joint = {}, float scale = 1, float turn = 0,
                  Color color = white) const;
    void shadow(float width, Vec2 at = {}) const;
    /// With an outline.
    void disc(Vec2 center, float radius, Color color) const;

private:
    Color tinted(Color color) const;

    Canvas& canvas_;
    Canvas::Scope placed_;
    Color tint_ = white;
    float flash_ = 0;
};

/// From 0 up to 1, again and again.
float cycle(float seconds, float period);
/// Between -1 and 1.
float swing(float seconds, float period);
/// 1 at an event, and 0 from `duration` after it.
float fading(float since, float duration);
bool blinks(float seconds);
/// Taller and thinner above 0, with about the same area.
Vec2 stretched(float amount);

} // namespace chalkade::bloom
