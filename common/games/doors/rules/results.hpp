#pragma once

#include "common/games/doors/rules/child.hpp"

#include <cstdint>
#include <vector>

/// What a run's marks add up to.
namespace chalkade::doors {

std::int32_t door_count(const Run& run);
std::int32_t doors_marked(const Run& run, DoorMark mark);
bool passed(const Run& run);

/// From 1 to 5: 0–5, 6–8, 9–11, 12–14 and 15 of 15, scaled to the run's length.
std::int32_t result_level(const Run& run);

/// By subject. The best has the largest share of first tries right.
std::vector<SubjectResult> subject_results(const Run& run);

} // namespace chalkade::doors
