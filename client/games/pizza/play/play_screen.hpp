#pragma once

#include "client/shell/game_view.hpp"
#include "common/games/pizza/scene.hpp"

#include <memory>
#include <vector>

namespace chalkade::pizza {

/// One run, from its first step to its results. `scene` is always the newest, and outlives it.
std::unique_ptr<GameView> make_play_screen(Stage& stage, const Scene& scene);
std::vector<KeyAction> play_keys();

} // namespace chalkade::pizza
