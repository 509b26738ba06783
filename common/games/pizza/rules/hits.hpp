#pragma once

#include "common/games/pizza/rules/squad.hpp"

/// Harm to monsters. These use the grid, so they are for the part of a step after `move_monsters`.
namespace chalkade::pizza::rules {

/// A defeat scores, drops and feeds. Nothing happens to one that is already defeated.
void wound(Squad& squad, Mage& by, Monster& monster, std::int32_t damage);
/// A wound that also chills and sets fire, if the mage can.
void strike(Squad& squad, Mage& by, Monster& monster, std::int32_t damage);
/// Strikes all that the circle touches.
void blast(Squad& squad, Mage& by, Spot at, Length radius, std::int32_t damage);
/// Strikes and throws back all that is near the mage.
void shock_wave(Squad& squad, Mage& by, Length radius, std::int32_t damage);
void feed_fires(Squad& squad);

/// The nearest living monster in range whose id isn't one of `passed`, or null.
Monster* nearest_monster(Squad& squad, Spot at, Length range,
                         const std::array<std::int32_t, 4>& passed = {});

} // namespace chalkade::pizza::rules
