#pragma once

#include "common/core/label.hpp"
#include "common/games/bloom/maths/axes.hpp"
#include "common/games/bloom/maths/task.hpp"
#include "common/questions/attempt.hpp"

#include <map>
#include <optional>
#include <string>

/// Tries as the teacher sees them.
namespace chalkade::bloom {

/// Everything but the seat, command, game, run, try number and times. The same task has the same
/// `revision` for every pupil, in whatever order its cards lie. Nothing for a reply that `judge`
/// refuses, or to `given`, which asks nothing.
std::optional<Attempt> attempt_at(const Task& task, const Reply& reply, const Axes& axes);

/// The words for every skill and misconception that an attempt can hold.
std::map<std::string, Label> report_terms();

} // namespace chalkade::bloom
