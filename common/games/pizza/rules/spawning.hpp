#pragma once

#include "common/games/pizza/rules/squad.hpp"

namespace chalkade::pizza::rules {

/// Null when the world is full.
Monster* add_monster(Squad& squad, MonsterKind kind, Spot at);
/// Clears away the defeated and the left-behind, and brings in what the minute or the swarm wants.
void renew_horde(Squad& squad);

} // namespace chalkade::pizza::rules
