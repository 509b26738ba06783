#pragma once

#include "common/games/pizza/commands.hpp"
#include "common/games/pizza/rules/squad.hpp"

/// Coins bring an upgrade, for which the world waits.
namespace chalkade::pizza::rules {

/// 0 when there are no more upgrades to be had.
std::int32_t coins_needed(const Squad& squad);
void offer_upgrade_if_due(Squad& squad);
/// The clock runs only while somebody could be kept waiting.
bool upgrade_is_timed(const Squad& squad);
/// One step of the teacher's limit. Whoever hasn't chosen when the run goes on gets an ability at
/// random.
void wait_for_choices(Squad& squad);

void grant(Squad& squad, Mage& mage, Ability ability);
void grant_at_random(Squad& squad, Mage& mage);
/// Sets the speed and the dash that the mage's abilities and talents give.
void fit_stride(const Squad& squad, Mage& mage);

std::optional<QuestionRequest> question_for(const Squad& squad, const Mage& mage);
void take_mark(Squad& squad, Mage& mage, const Mark& mark);

Verdict check(const Squad& squad, const Mage& mage, const Pick& pick);
Verdict check(const Squad& squad, const Mage& mage, const Reroll& reroll);
Verdict check(const Squad& squad, const Mage& mage, const Proceed& proceed);
void apply(Squad& squad, Mage& mage, const Pick& pick);
void apply(Squad& squad, Mage& mage, const Reroll& reroll);
void apply(Squad& squad, Mage& mage, const Proceed& proceed);

/// The refusal of any command that comes at the wrong time.
Error not_now();

} // namespace chalkade::pizza::rules
