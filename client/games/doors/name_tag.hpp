#pragma once

#include "client/games/doors/screen.hpp"

namespace chalkade::doors {

/// Who is playing in a room, so that a wrong name on a shared tablet gets noticed. Its id is
/// `player-name`.
ui::Widget name_tag(const Visit& visit, float most_width);

} // namespace chalkade::doors
