#pragma once

#include "common/games/pizza/commands.hpp"
#include "common/games/pizza/rules/squad.hpp"

/// How runs begin, go step by step, and end; and who is in them.
namespace chalkade::pizza::rules {

/// How long a ready mage waits for the rest of the squad.
inline constexpr std::int32_t longest_wait_to_start = 45 * steps_per_second;

/// A latecomer appears beside a friend, with as many abilities as the squad has.
void join(Squad& squad, Progress progress);
void set_connected(Squad& squad, Mage& mage, bool connected);
void hold(Mage& mage, const Controls& controls);

bool waits_to_start(const Squad& squad);
bool moving(const Squad& squad);
void step(Squad& squad);

Verdict check(const Squad& squad, const Mage& mage, const StartRun& start);
Verdict check(const Squad& squad, const Mage& mage, const LeaveRun& leave);
void apply(Squad& squad, Mage& mage, const StartRun& start);
void apply(Squad& squad, Mage& mage, const LeaveRun& leave);

} // namespace chalkade::pizza::rules
