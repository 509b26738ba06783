#pragma once

#include "client/games/pizza/arena/uprights.hpp"
#include "common/games/pizza/scene.hpp"

/// What is drawn straight from the snapshot: pickups, fires and meteors.
namespace chalkade::pizza {

const std::string& sprite_of(PickupSeen::Kind kind, float seconds = 0);
void draw_meteor_marks(Canvas& canvas, const Run& run, float step);
void add_props(Uprights& uprights, const Run& run, float step);

} // namespace chalkade::pizza
