#pragma once

#include "common/sim/catalogue.hpp"

namespace chalkade::hotel {

GameEntry game_entry();

} // namespace chalkade::hotel
