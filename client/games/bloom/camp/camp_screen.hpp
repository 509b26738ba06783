#pragma once

#include "client/shell/game/game_view.hpp"
#include "common/games/bloom/scene.hpp"

#include <functional>
#include <memory>

namespace chalkade::bloom {

/// The menus between runs. The scene is kept up to date by its owner, and outlives the screen.
std::unique_ptr<GameView> make_camp_screen(Stage& stage, const Scene& scene,
                                           std::function<void()> open_editor);

} // namespace chalkade::bloom
