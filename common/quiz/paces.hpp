#pragma once

#include "common/quiz/sitting.hpp"
#include "common/sim/rules.hpp"

#include <memory>

namespace chalkade::quiz {

inline constexpr std::int32_t ticks_per_second = 4;

/// One match for the whole class, which the teacher's cues move on.
std::unique_ptr<Match> together_match(const Settings& settings, Sitting sitting);
/// One pupil's, at their own pace or in a retry.
std::unique_ptr<Match> own_pace_match(const Settings& settings, Sitting sitting);

} // namespace chalkade::quiz
