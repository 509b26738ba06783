#pragma once

#include "common/games/pizza/rules/squad.hpp"

/// What monsters do besides walking. Each attack stands still and signals first.
namespace chalkade::pizza::rules {

/// Starts the signal, if the monster has an attack, is rested, and has its prey in range.
bool signal_attack(Squad& squad, Monster& monster, Spot prey);
/// For a monster that signals or rushes.
void carry_on_attack(Squad& squad, Monster& monster);

} // namespace chalkade::pizza::rules
