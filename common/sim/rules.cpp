#include "common/sim/rules.hpp"

namespace chalkade {

std::optional<BotSkill> parse_bot_skill(std::string_view name) {
    if (name == "idle") {
        return BotSkill::idle;
    }
    if (name == "novice") {
        return BotSkill::novice;
    }
    if (name == "expert") {
        return BotSkill::expert;
    }
    return std::nullopt;
}

} // namespace chalkade
