#pragma once

#include "common/core/random.hpp"
#include "common/games/bloom/maths/slips.hpp"

#include <vector>

namespace chalkade::bloom {

/// Three different lines, the right one first.
///
/// If both wrong cards were one slip away from the right one, the card that looks most like the
/// others would always win. So two slips, alone and together, make a square of four lines in which
/// no corner stands out, and one wrong corner is left out.
std::vector<Line> cards_for(const Shot& shot, CardPrompt prompt, Random& random);

} // namespace chalkade::bloom
