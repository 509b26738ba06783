#pragma once

#include "client/shell/game/game_view.hpp"

#include <memory>

namespace chalkade::doors {

std::unique_ptr<GameView> make_view(Stage& stage);

} // namespace chalkade::doors
