#pragma once

#include "common/core/random.hpp"
#include "common/games/bloom/scene.hpp"

#include <optional>

/// Where a bot puts its towers. Both give nothing when there is no place left.
namespace chalkade::bloom {

/// Where the tower's fire overlaps most with the others', so that one crowd meets all of it.
std::optional<Point> best_place(const RunSeen& run, TowerKind kind, Random& random);
/// Any place that is allowed.
std::optional<Point> any_place(const RunSeen& run, TowerKind kind, Random& random);

} // namespace chalkade::bloom
