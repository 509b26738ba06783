#pragma once

#include "client/shell/game/game_view.hpp"

namespace chalkade::hotel {

ViewEntry view_entry();

} // namespace chalkade::hotel
