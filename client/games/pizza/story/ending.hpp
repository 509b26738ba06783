#pragma once

#include "client/shell/game_view.hpp"
#include "common/games/pizza/scene.hpp"

#include <functional>
#include <memory>

namespace chalkade::pizza {

/// The illustrated scene of a run that is won or lost, and the fragments found in it. It plays its
/// own music, and calls `done` when it has been read or skipped.
std::unique_ptr<GameView> make_ending(Stage& stage, const Scene& scene, std::function<void()> done);

} // namespace chalkade::pizza
