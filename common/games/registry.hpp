#pragma once

#include "common/sim/catalogue.hpp"

#include <vector>

namespace chalkade {

/// Every game, in the order of the title screen.
const std::vector<GameEntry>& registered_games();

} // namespace chalkade
