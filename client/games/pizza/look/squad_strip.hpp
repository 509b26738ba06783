#pragma once

#include "client/games/pizza/look/visit.hpp"
#include "client/ui/widget.hpp"

/// Whom a squad waits for, and for how long.
namespace chalkade::pizza {

/// The squad's mages, each with a tick once it is ready. Nothing for a mage alone.
ui::Widget squad_strip(const Visit& visit);
/// That strip, and the seconds to the next run once a friend is ready.
ui::Widget squad_countdown(const Visit& visit);

/// Goes over a page that hides the squad, while a friend's readiness counts down to the next run.
ui::Widget start_warning(const Visit& visit);

} // namespace chalkade::pizza
