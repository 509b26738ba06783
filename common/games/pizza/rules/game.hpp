#pragma once

#include "common/sim/catalogue.hpp"

namespace chalkade::pizza {

GameEntry game_entry();

} // namespace chalkade::pizza
