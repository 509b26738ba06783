#pragma once

#include "common/games/pizza/rules/squad.hpp"

namespace chalkade::pizza::rules {

/// Crowds are cut down to what lies within the viewer's sight.
Scene scene_of(const Squad& squad, const Mage& viewer);
Outcome outcome_of(const Squad& squad, const Mage& mage);

} // namespace chalkade::pizza::rules
