#pragma once

#include "client/games/bloom/battle/plan.hpp"
#include "client/ui/widget.hpp"

/// What the dock shows in place of the tray. Each has a head that stays, and a list that scrolls.
namespace chalkade::bloom::battle {

/// For the plan's tower.
ui::Widget tower_panel(Battle& battle, Plan& plan);
ui::Widget trap_panel(Battle& battle, Plan& plan);
ui::Widget forecast_panel(Battle& battle, Plan& plan);

} // namespace chalkade::bloom::battle
