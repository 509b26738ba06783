#pragma once

#include "client/shell/game/game_view.hpp"

namespace chalkade::quiz {

/// Questions with no game. It draws with the shell's art and sounds alone.
ViewEntry view_entry();

} // namespace chalkade::quiz
