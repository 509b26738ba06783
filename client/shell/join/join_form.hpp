#pragma once

#include "client/shell/join/doorway.hpp"

/// The parts of the join screen that are typed in, and those that its pages share.
namespace chalkade {

/// The fields that are still open, the button to join, and any names that can be tapped instead.
ui::Widget join_form(Shell& shell, Doorway& doorway);
/// Adds a button for each pupil whose seat in the room this device keeps.
void add_earlier_pupils(ui::Widget& list, const Shell& shell, Doorway& doorway);
ui::Widget more_names_button(const Shell& shell, Doorway& doorway);
ui::Widget joining_line(const Shell& shell);
ui::Widget failure_note(const Shell& shell, const Error& failure);

} // namespace chalkade
