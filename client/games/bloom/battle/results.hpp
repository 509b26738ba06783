#pragma once

#include "client/games/bloom/battle/battle.hpp"
#include "client/ui/widget.hpp"

#include <cstdint>
#include <string>

namespace chalkade::bloom::battle {

/// The dialog of a run that is won or lost. Enter goes on to the next level, or tries again.
ui::Widget results(Battle& battle);

/// What the button that leaves the run says.
std::string leave_label(const Battle& battle);

/// Seconds from the dialog's opening until this star, from 0, appears.
constexpr float star_delay(std::int32_t star) {
    return 0.15F + 0.22F * static_cast<float>(star);
}

} // namespace chalkade::bloom::battle
