#pragma once

#include "client/games/pizza/arena/uprights.hpp"
#include "common/games/pizza/field.hpp"

namespace chalkade::pizza {

/// The grass, the ritual circle, and the void beyond the edge.
void draw_ground(Canvas& canvas, const Field& field, Rect view);
/// Obstacles and the citadel's wall. What would hide the point `mage` is drawn faint.
void add_scenery(Uprights& uprights, const Field& field, Rect view, Vec2 mage);

} // namespace chalkade::pizza
