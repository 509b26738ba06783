#pragma once

#include "common/sim/rules.hpp"

#include <memory>

namespace chalkade::hotel {

/// The idle one begins a level and stands still. The novice dawdles, and often overlooks the
/// haunts.
std::unique_ptr<Bot> make_bot(BotSkill skill, std::uint64_t seed, bool takes_lift = true);

} // namespace chalkade::hotel
