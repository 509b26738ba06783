#pragma once

#include "common/sim/rules.hpp"

#include <memory>

namespace chalkade::doors {

/// Novice and expert walk alike; they differ in how they answer.
std::unique_ptr<Bot> make_bot(BotSkill skill);

} // namespace chalkade::doors
