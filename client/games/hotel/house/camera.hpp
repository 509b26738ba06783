#pragma once

#include "client/gfx/canvas.hpp"
#include "common/games/hotel/building.hpp"

namespace chalkade::hotel {

/// The house is drawn in the units of its art, in which Winston is 64 tall and y runs down.
constexpr float pictured(Length length) {
    return static_cast<float>(length) * 64 / body;
}

constexpr Vec2 pictured(Place place) {
    return {pictured(place.x), -pictured(place.y)};
}

inline constexpr float cell_side = pictured(cell);
inline constexpr float storey_height = pictured(storey);
inline constexpr float slab_height = pictured(slab);

/// The garden, the house and its roof.
Rect grounds_of(const Building& building);

struct Camera {
    Rect screen;
    Vec2 center;
    /// Screen units to one of the art's.
    float scale = 1;

    /// All of the house in `room`, standing on its bottom edge.
    static Camera overlooking(const Building& building, Rect screen, Rect room);
    /// Eases toward a point, and shows nothing beyond the grounds. `floor_room` is how much of the
    /// screen's foot the HUD and the thumbs take.
    void follow(Vec2 target, const Building& building, float floor_room, float elapsed);

    Transform transform() const { return {screen.center() - center * scale, {scale, scale}}; }
    Vec2 on_screen(Vec2 at) const { return screen.center() + (at - center) * scale; }
    Rect view() const { return Rect::around(center, screen.size() * (1 / scale)); }
};

} // namespace chalkade::hotel
