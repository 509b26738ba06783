#pragma once

#include "client/shell/shell.hpp"

namespace chalkade {

/// The shell's toast. It lies at the foot of the screen, or at the head if that keeps it off the
/// controls better.
ui::Widget placed_toast(Shell& shell);

} // namespace chalkade
