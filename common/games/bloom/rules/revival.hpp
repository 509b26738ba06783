#pragma once

#include "common/games/bloom/rules/realm.hpp"

namespace chalkade::bloom::rules {

/// For a realm that has just been read from a save: works out what a save leaves out, and tells
/// whether the parts fit together as the rules take for granted.
bool revive(Realm& realm);

} // namespace chalkade::bloom::rules
