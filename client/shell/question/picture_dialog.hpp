#pragma once

#include "client/shell/shell.hpp"

namespace chalkade {

/// `Shell::enlarged`, as large as the screen allows. A press anywhere puts it away.
ui::Widget picture_dialog(Shell& shell);

} // namespace chalkade
