#pragma once

#include "common/sim/rules.hpp"

#include <string_view>

namespace chalkade::bloom::rules {

/// Lints a level that somebody made, and has the expert bot play it with no research.
Result<CheckedLevel> try_level(std::string_view file, const Rules& game);

} // namespace chalkade::bloom::rules
