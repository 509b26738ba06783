#pragma once

#include "client/games/hotel/look/visit.hpp"
#include "client/shell/game/game_view.hpp"

#include <memory>

namespace chalkade::hotel {

/// The levels and the uniforms.
std::unique_ptr<GameView> make_menu_screen(Visit& visit);
/// A level's goal, keys and best time, beside a view of its whole house.
std::unique_ptr<GameView> make_card_screen(Visit& visit);

} // namespace chalkade::hotel
