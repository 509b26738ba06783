#pragma once

#include "common/games/hotel/rules/race.hpp"

#include <functional>

namespace chalkade::hotel::rules {

/// A bot plays the level once, alone and with no questions, and gives up when a bag takes it
/// over a minute. Returns its butler at the end.
Butler try_level(const Level& level, Bot& bot, std::uint64_t seed,
                 const std::function<void(const Butler&)>& after_step = {});

} // namespace chalkade::hotel::rules
