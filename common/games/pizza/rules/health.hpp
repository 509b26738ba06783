#pragma once

#include "common/games/pizza/rules/squad.hpp"

/// Mages are hurt, fall, and rise again.
namespace chalkade::pizza::rules {

inline constexpr std::int32_t revival_steps = 2 * steps_per_second;

/// False while the mage dashes, is in a moment's safety, has fallen or is away.
bool exposed(const Squad& squad, const Mage& mage);
bool shielded(const Squad& squad, const Mage& mage);
/// One hit on an exposed mage.
void hurt(Squad& squad, Mage& mage);
/// Not past full health, and not a fallen mage.
void heal(Squad& squad, Mage& mage, std::int32_t points);
void keep_safe(const Squad& squad, Mage& mage, std::int32_t steps);
/// Monsters hurt by touch, and friends revive by standing near.
void resolve_contacts(Squad& squad);

} // namespace chalkade::pizza::rules
