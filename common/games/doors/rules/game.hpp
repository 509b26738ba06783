#pragma once

#include "common/sim/catalogue.hpp"

namespace chalkade::doors {

GameEntry game_entry();

} // namespace chalkade::doors
