#pragma once

#include "client/shell/game_view.hpp"

namespace chalkade::pizza {

ViewEntry view_entry();

} // namespace chalkade::pizza
