#pragma once

#include "common/games/doors/rules/child.hpp"
#include "common/games/doors/rules/lesson.hpp"

namespace chalkade::doors {

/// What the child sees.
Scene scene_of(const Child& child, const Lesson& lesson);
/// What the teacher sees.
Outcome outcome_of(const Child& child, const Lesson& lesson);

} // namespace chalkade::doors
