#pragma once

#include "common/games/bloom/rules/board.hpp"

namespace chalkade::bloom::rules {

/// Before each wave of a board for the whole class: heals every tower, and adds unaimed towers or
/// ranks until they would hold the wave, each aimed at its gathering point, with nothing bought.
/// What it adds follows from the stage and the wave alone, so every pupil gets the same.
void prepare_class_board(Board& board);

} // namespace chalkade::bloom::rules
