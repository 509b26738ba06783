#pragma once

#include "client/platform/input.hpp"

namespace chalkade {

/// Starts SDL's game controllers. Where that fails, there is simply never a pad.
void start_gamepads();

/// Every pad that is plugged in, as one, as of SDL's last look at its events.
Gamepad read_gamepads();

} // namespace chalkade
