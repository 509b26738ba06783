#pragma once

#include "client/games/hotel/house/camera.hpp"

/// What doesn't move, from back to front. All but the sky is drawn under the camera's transform.
namespace chalkade::hotel {

void draw_sky(Canvas& canvas, const Camera& camera, float seconds);
void draw_garden(Canvas& canvas, const Building& building, Rect view);
/// Wallpaper, portraits and candles.
void draw_rooms(Canvas& canvas, const Building& building, Rect view, float seconds);
/// Floors, walls, the roof and the obstacles.
void draw_structure(Canvas& canvas, const Building& building, Rect view);

/// Copies of a sprite side by side, from `area`'s corner, for as much of it as lies in `view`.
void tile(Canvas& canvas, std::string_view sprite, Rect area, Vec2 size, Rect view,
          Color tint = white);

} // namespace chalkade::hotel
