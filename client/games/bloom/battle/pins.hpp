#pragma once

#include "client/games/bloom/battle/plan.hpp"
#include "client/ui/widget.hpp"

#include <string>

/// The board in words.
namespace chalkade::bloom::battle {

/// The towers, targets or suggested places as widgets, for keys and screen readers.
ui::Widget board_pins(const Battle& battle, Plan& plan);
std::string tower_id(const TowerSeen& tower);
std::string tower_label(const Battle& battle, const TowerSeen& tower);
/// A point's coordinates. For a tower that is aimed by them they are the answer, so there it is
/// told as the way from the tower.
std::string target_label(const Battle& battle, const TowerSeen& tower, Point point);

std::string words_for(const Battle& battle, Obstacle obstacle);
std::string words_for(const Battle& battle, Miss miss);
std::string words_for(const Battle& battle, Target::Use use);

} // namespace chalkade::bloom::battle
