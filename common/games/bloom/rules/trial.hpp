#pragma once

#include "common/games/bloom/rules/lesson.hpp"

#include <string_view>

namespace chalkade::bloom::rules {

/// Lints a level that somebody made, and has the expert bot play it with no research, within a
/// bound on its commands and on the battle's length.
Result<CheckedLevel> try_level(std::string_view file, const Content& content);

} // namespace chalkade::bloom::rules
