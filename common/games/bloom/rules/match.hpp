#pragma once

#include "common/games/bloom/rules/realm.hpp"

#include <memory>

namespace chalkade::bloom::rules {

/// The realm behind the game contract.
std::unique_ptr<Match> match_in(Realm realm);

} // namespace chalkade::bloom::rules
