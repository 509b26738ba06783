#pragma once

#include "client/shell/game/game_view.hpp"

#include <vector>

namespace chalkade {

/// Every game's view, in the order of the title screen, and that of questions with no game.
std::vector<ViewEntry> registered_views();

} // namespace chalkade
