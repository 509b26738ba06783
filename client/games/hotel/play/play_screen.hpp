#pragma once

#include "client/games/hotel/look/visit.hpp"
#include "client/shell/game/game_view.hpp"

#include <memory>
#include <vector>

namespace chalkade::hotel {

/// One shift, from the rose bush to its end.
std::unique_ptr<GameView> make_play_screen(Visit& visit);
std::vector<KeyAction> play_keys();

} // namespace chalkade::hotel
