#include "client/games/bloom/camp/journey.hpp"

#include <optional>

namespace chalkade::bloom::camp {

LevelRecord record_of(const Camp& camp, std::int32_t level) {
    const auto index = static_cast<std::size_t>(level);
    return index < camp.levels.size() ? camp.levels[index] : LevelRecord{};
}

bool cleared(const Camp& camp, std::int32_t level) {
    return record_of(camp, level).stars > 0;
}

std::int32_t next_level(const Camp& camp) {
    std::optional<std::int32_t> waiting;
    std::int32_t last_open = 0;
    for (std::int32_t level = 0; level < level_count; ++level) {
        if (!record_of(camp, level).open) {
            continue;
        }
        last_open = level;
        if (cleared(camp, level)) {
            waiting.reset();
        } else if (!waiting) {
            waiting = level;
        }
    }
    return waiting.value_or(last_open);
}

bool any_challenge_open(const Camp& camp) {
    return camp.timed.open || camp.daily.open || camp.weekly.open;
}

bool story_seen(const Camp& camp, std::int32_t part) {
    return (camp.story_seen & (1 << part)) != 0;
}

bool story_earned(const Camp& camp, std::int32_t part) {
    return part == 0 || story_seen(camp, part) || cleared(camp, boss_level_of(part));
}

} // namespace chalkade::bloom::camp
