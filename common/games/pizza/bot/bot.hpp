#pragma once

#include "common/sim/rules.hpp"

#include <cstdint>
#include <memory>

namespace chalkade::pizza {

/// The idle one starts a run and stands still. The novice reacts late and aims loosely.
std::unique_ptr<Bot> make_bot(BotSkill skill, std::uint64_t seed);

} // namespace chalkade::pizza
