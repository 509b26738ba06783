#pragma once

#include "client/shell/game_view.hpp"

namespace chalkade::hotel {

ViewEntry view_entry();

} // namespace chalkade::hotel
