#pragma once

#include "client/games/doors/screen.hpp"

/// The two ways in which a run ends early.
namespace chalkade::doors {

/// `seconds` moves the owl.
ui::Widget out_of_lives_dialog(const Visit& visit, float seconds);
/// Shows the doors that leaving would shut. If there are any, leaving can't be pressed until the
/// dialog has been open for a moment.
ui::Widget leave_dialog(const Visit& visit, float open_seconds, ui::Action on_stay);

} // namespace chalkade::doors
