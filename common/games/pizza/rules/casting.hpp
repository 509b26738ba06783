#pragma once

#include "common/games/pizza/rules/squad.hpp"

namespace chalkade::pizza::rules {

/// Each mage's spell, and the abilities that work by themselves.
void cast_spells(Squad& squad);

} // namespace chalkade::pizza::rules
