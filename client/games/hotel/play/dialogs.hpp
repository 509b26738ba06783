#pragma once

#include "client/games/hotel/look/visit.hpp"
#include "client/ui/widget.hpp"

/// What stands over the house while Winston's clock doesn't run.
namespace chalkade::hotel {

ui::Widget guests_question(const Visit& visit);
ui::Widget victory(const Visit& visit);
ui::Widget game_over(const Visit& visit);

} // namespace chalkade::hotel
