#pragma once

#include "client/games/bloom/camp/visit.hpp"

namespace chalkade::bloom::camp {

float camp_bar_height(const Visit& visit);
/// The ways from the map to the camp's other pages, without those that the teacher has closed.
ui::Widget camp_bar(Visit& visit, Rect area);

} // namespace chalkade::bloom::camp
