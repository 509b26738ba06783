#pragma once

#include "common/games/bloom/rules/board.hpp"

/// What a hit does to a Bloomer: armour, strains, ammunition, elements and traps.
namespace chalkade::bloom::rules {

/// Each way from the point that a bomb, a mist or a trap goes off at: 2 × 2 tiles.
inline constexpr Distance blast_reach = tile;

bool can_be_hit(const Bloomer& bloomer, const Tuning& tuning);
/// One shot or burst of the tower's. A spark leaps from the first victim only.
void strike(Board& board, const Tower& tower, const std::vector<Bloomer*>& victims);
std::vector<Bloomer*> caught_in_blast(Board& board, Point centre);

/// One step each.
void spring_traps(Board& board);
void burn_and_sting(Board& board);

} // namespace chalkade::bloom::rules
