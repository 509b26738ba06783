#pragma once

#include "common/games/pizza/rules/squad.hpp"

namespace chalkade::pizza::rules {

/// Moves the monsters, fills the grid, and lets each choose its way and its attacks.
void move_monsters(Squad& squad);
/// Throws it back from a place, and breaks off its attack.
void shove(Monster& monster, Spot from, std::int32_t step);

} // namespace chalkade::pizza::rules
