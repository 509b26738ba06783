#pragma once

#include "client/shell/game/game_view.hpp"
#include "common/games/bloom/scene.hpp"

#include <functional>
#include <memory>

namespace chalkade::bloom {

/// The level editor, opened from the camp. It plays its level by sending `StartRun`; its owner
/// keeps it through that run, and shows it again when the scene is back in the camp.
std::unique_ptr<GameView> make_editor_screen(Stage& stage, const Scene& scene,
                                             std::function<void()> close);

} // namespace chalkade::bloom
