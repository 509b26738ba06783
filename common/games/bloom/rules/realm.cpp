#include "common/games/bloom/rules/realm.hpp"

namespace chalkade::bloom::rules {

Effort Run::effort_at(Slot slot, const Problem& problem) const {
    const Effort fresh{problem, static_cast<std::int32_t>(slot)};
    const auto found = std::find_if(efforts.begin(), efforts.end(), [&](const Effort& each) {
        return each.slot == fresh.slot && each.problem == problem;
    });
    return found != efforts.end() ? *found : fresh;
}

bool Realm::knows(Research research) const {
    return std::any_of(players.begin(), players.end(), [research](const Strategist& player) {
        return player.progress.research.has(research);
    });
}

bool Realm::commands(Slot slot, const Tower& tower) const {
    const auto owner = static_cast<std::size_t>(tower.owner);
    return owner == slot || owner >= players.size() || !players[owner].connected;
}

std::int32_t Realm::connected_players() const {
    return bounded(std::count_if(players.begin(), players.end(),
                                 [](const Strategist& player) { return player.connected; }));
}

std::int32_t Realm::wishing(Wish wish) const {
    return bounded(std::count_if(players.begin(), players.end(), [wish](const Strategist& player) {
        return player.connected && player.wish == wish;
    }));
}

} // namespace chalkade::bloom::rules
