#pragma once

#include "client/shell/shell.hpp"

namespace chalkade {

ui::Widget settings_dialog(Shell& shell);
/// Takes its place while `Shell::keys_open` is set.
ui::Widget keys_dialog(Shell& shell);
/// The round button that opens it.
ui::Widget settings_button(Shell& shell);

} // namespace chalkade
