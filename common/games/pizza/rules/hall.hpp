#pragma once

#include "common/games/pizza/commands.hpp"
#include "common/games/pizza/rules/squad.hpp"

/// What lasts between runs: stardust, talents, spells and high scores.
namespace chalkade::pizza::rules {

Lore lore_of(const Tuning& tuning, const Progress& progress, Talent talent);
Lore lore_of(const Tuning& tuning, const Progress& progress, Spell spell);
Score score_of(const Squad& squad, const Mage& mage);
/// The squad's win counts for a player who was there for at least half of it.
bool has_won(const Squad& squad, const Mage& mage);
/// Pays for the player's share of the run that has just ended, won or lost, and enters its score.
void reward(const Squad& squad, Mage& mage);

Verdict check(const Squad& squad, const Mage& mage, const Learn& learn);
Verdict check(const Squad& squad, const Mage& mage, const TakeSpell& take);
Verdict check(const Squad& squad, const Mage& mage, const SeeOpening& see);
void apply(Squad& squad, Mage& mage, const Learn& learn);
void apply(Squad& squad, Mage& mage, const TakeSpell& take);
void apply(Squad& squad, Mage& mage, const SeeOpening& see);

} // namespace chalkade::pizza::rules
