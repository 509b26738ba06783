#pragma once

#include "common/games/bloom/rules/realm.hpp"

namespace chalkade::bloom::rules {

Scene scene_of(const Realm& realm, Slot viewer);

} // namespace chalkade::bloom::rules
