#pragma once

#include "common/sim/catalogue.hpp"

namespace chalkade::bloom {

GameEntry game_entry();

} // namespace chalkade::bloom
