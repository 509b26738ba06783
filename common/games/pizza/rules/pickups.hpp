#pragma once

#include "common/games/pizza/rules/squad.hpp"

namespace chalkade::pizza::rules {

bool is_fragment(const PickupSeen& pickup);
/// When the ground is full, the oldest coin or heart makes way.
void add_pickup(Squad& squad, PickupSeen::Kind kind, Spot at);
void drop_loot(Squad& squad, const Mage& by, const Monster& monster);
/// Mages take what is in reach, and fragments of the story appear when they are due.
void gather(Squad& squad);

} // namespace chalkade::pizza::rules
