#pragma once

#include "common/games/doors/commands.hpp"
#include "common/games/doors/rules/child.hpp"
#include "common/games/doors/rules/lesson.hpp"

/// A run, from its first door to its results.
namespace chalkade::doors {

std::int32_t open_grades(const Child& child, const Lesson& lesson);
RuleSet rules_for_next_run(const Child& child, const Lesson& lesson);
bool finished_school(const Child& child, const Lesson& lesson);

Verdict check(const Child& child, const Lesson& lesson, const StartRun& command);
void apply(Child& child, const Lesson& lesson, const StartRun& command);

Verdict check(const Child& child, const Lesson& lesson, const WalkOn& command);
void apply(Child& child, const Lesson& lesson, const WalkOn& command);

Verdict check(const Child& child, const Lesson& lesson, const LeaveRun& command);
void apply(Child& child, const Lesson& lesson, const LeaveRun& command);

void take_mark(Child& child, const Mark& mark);

/// The refusal of a command that belongs to another phase.
Error not_now();

} // namespace chalkade::doors
