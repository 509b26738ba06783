#pragma once

#include "common/games/doors/commands.hpp"
#include "common/games/doors/rules/child.hpp"
#include "common/games/doors/rules/lesson.hpp"

/// What a child can do between runs.
namespace chalkade::doors {

Verdict check(const Child& child, const Lesson& lesson, const ChooseRules& command);
void apply(Child& child, const Lesson& lesson, const ChooseRules& command);

Verdict check(const Child& child, const Lesson& lesson, const Buy& command);
void apply(Child& child, const Lesson& lesson, const Buy& command);

Verdict check(const Child& child, const Lesson& lesson, const Dress& command);
void apply(Child& child, const Lesson& lesson, const Dress& command);

} // namespace chalkade::doors
