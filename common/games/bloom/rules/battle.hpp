#pragma once

#include "common/games/bloom/rules/board.hpp"

/// One wave, from its first step to its last.
namespace chalkade::bloom::rules {

void open_battle(Board& board);
void step_battle(Board& board);
/// The battle is lost the moment that the castle falls or the last tower is infected.
Defeat defeat_on(const Board& board);
bool wave_cleared(const Board& board);
/// After a cleared wave: nothing stays in the air, asleep or boosted.
void close_battle(Board& board);

} // namespace chalkade::bloom::rules
