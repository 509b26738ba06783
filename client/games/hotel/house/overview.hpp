#pragma once

#include "client/games/hotel/house/camera.hpp"

namespace chalkade::hotel {

/// The whole house under its sky, with its haunts about their business and nobody playing.
void draw_overview(Canvas& canvas, const Building& building, const Camera& camera, float seconds);

} // namespace chalkade::hotel
