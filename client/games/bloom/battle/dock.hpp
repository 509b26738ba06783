#pragma once

#include "client/games/bloom/battle/advice.hpp"
#include "client/ui/widget.hpp"

namespace chalkade::bloom::battle {

/// The tray, the wave's controls and the strategist; or the panel that the plan has open.
ui::Widget dock(Battle& battle, Plan& plan, const Advice& advice);

} // namespace chalkade::bloom::battle
