#include "common/games/bloom/rules/towers.hpp"

namespace chalkade::bloom::rules {
namespace {

/// The modes go round with the towers that the owner has standing. See also `mode_due`.
AimMode next_mode(const Board& board, TowerKind kind, std::int32_t owner) {
    if (!aimed_by_function(kind)) {
        return AimMode::coordinates;
    }
    const auto standing =
        std::count_if(board.towers.begin(), board.towers.end(), [owner](const Tower& tower) {
            return tower.owner == owner && aimed_by_function(tower.kind);
        });
    const std::vector<AimMode>& modes = board.level().aiming.modes;
    return modes[static_cast<std::size_t>(standing) % modes.size()];
}

std::int32_t care_price(const Tower& tower, const Tuning& tuning, Percent share, bool moss) {
    const std::int32_t price = scaled(tuning.towers[tower.kind].price, share);
    return std::max(moss ? scaled(price, tuning.moss) : price, 1);
}

} // namespace

void raise_tower(Board& board, TowerKind kind, Point at, std::int32_t owner) {
    const std::optional<Point> gathering = board.stage->sites.gathering(kind, at);
    if (!gathering || board.towers.size() >= most_towers) {
        return;
    }
    board.towers.push_back({.id = ++board.last_tower,
                            .kind = kind,
                            .at = at,
                            .gathering = *gathering,
                            .gathering_along = board.road().along(*gathering).value_or(0),
                            .owner = owner,
                            .mode = next_mode(board, kind, owner),
                            .health = board.tuning->towers[kind].health,
                            .spent = board.tuning->towers[kind].price});
}

AimMode mode_due(const Board& board, const Tower& tower) {
    if (!aimed_by_function(tower.kind)) {
        return AimMode::coordinates;
    }
    std::vector<AimMode> done;
    for (const Tower& other : board.towers) {
        if (other.owner == tower.owner && other.target) {
            done.push_back(other.mode);
        }
    }
    const std::vector<AimMode>& modes = board.level().aiming.modes;
    for (std::size_t turn = 0;; ++turn) {
        const AimMode mode = modes[turn % modes.size()];
        const auto found = std::find(done.begin(), done.end(), mode);
        if (found == done.end()) {
            return mode;
        }
        done.erase(found);
    }
}

std::int32_t full_health(const Tower& tower, const Tuning& tuning) {
    return scaled(tuning.towers[tower.kind].health, tuning.rank(tower.rank).health);
}

std::int32_t damage_of(const Tower& tower, const Tuning& tuning) {
    const std::int32_t damage =
        scaled(tuning.towers[tower.kind].damage, tuning.rank(tower.rank).damage);
    if (tower.bonus == Bonus::none) {
        return damage;
    }
    return scaled(damage,
                  tower.bonus == Bonus::full ? tuning.first_try : tuning.assisted_first_try);
}

std::int32_t upgrade_price(const Tower& tower, const Tuning& tuning) {
    if (tower.infected() || tower.rank == highest_rank) {
        return 0;
    }
    return std::max(scaled(tuning.towers[tower.kind].price, tuning.rank(tower.rank + 1).price), 1);
}

std::int32_t repair_price(const Tower& tower, const Tuning& tuning, bool healing_moss) {
    if (tower.infected()) {
        return 0;
    }
    const std::int64_t full = full_health(tower, tuning);
    return divided_up(
        care_price(tower, tuning, tuning.repair, healing_moss) * (full - tower.health), full);
}

std::int32_t purify_price(const Tower& tower, const Tuning& tuning, bool healing_moss) {
    return tower.infected() ? care_price(tower, tuning, tuning.purify, healing_moss) : 0;
}

/// In full before the tower's first wave, and afterwards in part, by its health.
std::int32_t refund_for(const Tower& tower, const Tuning& tuning) {
    if (!tower.has_fought) {
        return tower.spent;
    }
    return bounded(std::int64_t{scaled(tower.spent, tuning.refund)} * tower.health /
                   full_health(tower, tuning));
}

} // namespace chalkade::bloom::rules
