#pragma once

#include "client/shell/game/game_view.hpp"
#include "common/games/bloom/scene.hpp"

#include <memory>
#include <vector>

namespace chalkade::bloom {

/// One run, from its first planning to its results. The scene is kept up to date by its owner, and
/// outlives the screen.
std::unique_ptr<GameView> make_battle_screen(Stage& stage, const Scene& scene);

std::vector<KeyAction> battle_keys();

} // namespace chalkade::bloom
