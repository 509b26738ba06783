#include "common/games/bloom/scene.hpp"

#include <algorithm>

namespace chalkade::bloom {

std::int32_t RunSeen::health() const {
    std::int32_t sum = 0;
    for (const TowerSeen& each : towers) {
        sum += std::max(each.health, 0);
    }
    return sum;
}

std::int32_t RunSeen::full_health() const {
    std::int32_t sum = 0;
    for (const TowerSeen& each : towers) {
        sum += each.full_health;
    }
    return sum;
}

const TowerSeen* RunSeen::tower(std::int32_t id) const {
    const auto found = std::find_if(towers.begin(), towers.end(),
                                    [id](const TowerSeen& each) { return each.id == id; });
    return found != towers.end() ? &*found : nullptr;
}

std::vector<Standing> RunSeen::standing() const {
    std::vector<Standing> all;
    for (const TowerSeen& each : towers) {
        all.push_back({each.at, each.gathering});
    }
    return all;
}

std::vector<Task> RunSeen::trap_tasks(const TowerSeen& from) const {
    if (!aiming.traps || !from.aim || !from.aim->line) {
        return {};
    }
    std::vector<Line> other_lines;
    for (const TowerSeen& other : towers) {
        if (other.id != from.id && other.aim && other.aim->line) {
            other_lines.push_back(*other.aim->line);
        }
    }
    return Sites(ground, aiming, salt).trap_tasks(from.at, *from.aim->line, other_lines, traps);
}

} // namespace chalkade::bloom
