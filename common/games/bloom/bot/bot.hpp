#pragma once

#include "common/sim/rules.hpp"

#include <cstdint>
#include <memory>

namespace chalkade::bloom {

/// The expert works every task out; the novice slips, and builds with less care.
std::unique_ptr<Bot> make_bot(BotSkill skill, std::uint64_t seed);
/// As the expert, but it builds and aims nothing except bomb towers. It proves that they aren't
/// enough.
std::unique_ptr<Bot> make_bombs_only_bot(std::uint64_t seed);

} // namespace chalkade::bloom
