#pragma once

#include "client/shell/game/game_view.hpp"

namespace chalkade::bloom {

/// Shows the camp, the editor or a run, as the scene has it.
ViewEntry view_entry();

} // namespace chalkade::bloom
