#pragma once

#include "common/games/hotel/rules/race.hpp"

#include <functional>

namespace chalkade::hotel::rules {

/// A bot plays the level once, alone and with no questions, and gives up if it can't even start
/// the timer. Returns its butler at the end.
Butler try_level(const Level& level, Bot& bot, std::uint64_t seed,
                 const std::function<void(const Butler&)>& after_step = {});

} // namespace chalkade::hotel::rules
