#pragma once

#include "client/games/pizza/look/visit.hpp"
#include "client/shell/game/game_view.hpp"

#include <memory>

namespace chalkade::pizza {

/// The winning scenes or the losing one, the score, and the way to the next run.
std::unique_ptr<GameView> make_results_screen(Visit& visit);

} // namespace chalkade::pizza
