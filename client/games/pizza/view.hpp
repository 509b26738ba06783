#pragma once

#include "client/shell/game/game_view.hpp"

namespace chalkade::pizza {

ViewEntry view_entry();

} // namespace chalkade::pizza
