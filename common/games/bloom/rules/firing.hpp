#pragma once

#include "common/games/bloom/rules/board.hpp"

/// When towers fire, and whom they hit.
namespace chalkade::bloom::rules {

/// A Bloomer is on a line when its middle is at most this far from it, at a right angle. A crowd
/// stands exactly on its gathering point, so every line through that point hits it.
inline constexpr Distance bloomer_radius = 400;

/// One step each.
void land_lobs(Board& board);
void fire_towers(Board& board);

} // namespace chalkade::bloom::rules
