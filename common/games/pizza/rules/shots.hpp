#pragma once

#include "common/games/pizza/rules/squad.hpp"

namespace chalkade::pizza::rules {

/// `count` shots of the mage's spell, `apart` from each other and centred on `heading`.
void shoot(Squad& squad, const Mage& by, Spot from, Heading heading, std::int32_t count = 1,
           std::int32_t apart = 0);
/// Shots and bullets fly, steer and hit.
void move_shots(Squad& squad);

} // namespace chalkade::pizza::rules
