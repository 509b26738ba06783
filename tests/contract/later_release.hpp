#pragma once

#include "common/sim/catalogue.hpp"

#include <cstdint>
#include <string>

namespace chalkade::test {

enum class Change : std::uint8_t { up, down };

/// The game as a later release might have it. Its rules version is raised, each number of its
/// tuning is half as large again or a third smaller where the game's lint allows, and its level
/// files are in the opposite order, so that the first and the last differ in every way.
const Game& in_a_later_release(const std::string& game, Change change);

} // namespace chalkade::test
