#pragma once

#include "client/games/bloom/camp/visit.hpp"

#include <cstdint>
#include <string>

namespace chalkade::bloom::camp {

/// "Tutorial" or "Level 1-2".
std::string level_name(const Visit& visit, std::int32_t level);
/// What a level teaches, how it has gone, and the button that starts it.
ui::Widget level_card(Visit& visit, std::int32_t level, Rect area);

} // namespace chalkade::bloom::camp
