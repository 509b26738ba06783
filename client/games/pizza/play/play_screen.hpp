#pragma once

#include "client/games/pizza/look/visit.hpp"
#include "client/shell/game/game_view.hpp"

#include <memory>
#include <vector>

namespace chalkade::pizza {

/// One run, from its first step to its results.
std::unique_ptr<GameView> make_play_screen(Visit& visit);
std::vector<KeyAction> play_keys();

} // namespace chalkade::pizza
