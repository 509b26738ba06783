#pragma once

#include "common/games/bloom/rules/board.hpp"

/// A tower's numbers and prices. A price is 0 for what can't be done to the tower as it is.
namespace chalkade::bloom::rules {

/// Unaimed, and not yet paid for. It adds nothing where Bloomers couldn't gather.
void raise_tower(Board& board, TowerKind kind, Point at, std::int32_t owner);
/// The first in the round of the level's modes that the owner's aimed towers lack. Only aimed
/// towers count, so that no mode can be passed over by building a tower and removing it.
AimMode mode_due(const Board& board, const Tower& tower);

std::int32_t full_health(const Tower& tower, const Tuning& tuning);
/// With its rank and its bonus.
std::int32_t damage_of(const Tower& tower, const Tuning& tuning);

std::int32_t upgrade_price(const Tower& tower, const Tuning& tuning);
std::int32_t repair_price(const Tower& tower, const Tuning& tuning, bool healing_moss);
std::int32_t purify_price(const Tower& tower, const Tuning& tuning, bool healing_moss);
std::int32_t refund_for(const Tower& tower, const Tuning& tuning);

} // namespace chalkade::bloom::rules
