#pragma once

#include "client/games/pizza/look/visit.hpp"
#include "client/shell/game/game_view.hpp"

#include <memory>

namespace chalkade::pizza {

/// Between runs: the opening, spells, talents, the book and the high scores.
std::unique_ptr<GameView> make_hall_screen(Visit& visit);

} // namespace chalkade::pizza
