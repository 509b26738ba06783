#include "common/games/bloom/rules/building.hpp"

#include "common/games/bloom/rules/aiming.hpp"
#include "common/games/bloom/rules/refusals.hpp"
#include "common/games/bloom/rules/towers.hpp"

namespace chalkade::bloom::rules {
namespace {

const Tower& tower_of(const Realm& realm, std::int32_t id) {
    return *realm.run->board.tower(id);
}

Tower& tower_of(Realm& realm, std::int32_t id) {
    return *realm.run->board.tower(id);
}

/// Whoever makes a level decides its tray. Elsewhere, two towers need their research.
bool in_tray(const Realm& realm, TowerKind kind) {
    if (realm.whole_class() || !holds(realm.run->board.level().tray, kind)) {
        return false;
    }
    if (realm.run->kind == RunKind::own_level) {
        return true;
    }
    return (kind != TowerKind::beam || realm.knows(Research::beam_tower)) &&
           (kind != TowerKind::mist || realm.knows(Research::mist_tower));
}

bool in_shop(const Realm& realm, Element element) {
    return realm.run->board.level().upgrades &&
           ((element == Element::fire && realm.knows(Research::fire)) ||
            (element == Element::ice && realm.knows(Research::ice)) ||
            (element == Element::spark && realm.knows(Research::spark)));
}

std::int32_t price_of(const Realm& realm, const Repair& command) {
    return repair_price(tower_of(realm, command.tower), realm.tuning(),
                        realm.knows(Research::healing_moss));
}

std::int32_t price_of(const Realm& realm, const Purify& command) {
    return purify_price(tower_of(realm, command.tower), realm.tuning(),
                        realm.knows(Research::healing_moss));
}

void spend_on(Realm& realm, Tower& tower, std::int32_t flowers) {
    realm.run->board.flowers -= flowers;
    gain(tower.spent, flowers);
}

void heal(Realm& realm, std::int32_t id, std::int32_t flowers) {
    realm.run->board.flowers -= flowers;
    Tower& tower = tower_of(realm, id);
    tower.health = full_health(tower, realm.tuning());
}

/// Whether a wave could still be started without this tower. Aiming is free, and with no healthy
/// tower flowers buy nothing but one, so only a removal could leave a run with no move.
bool can_spare(const Realm& realm, const Tower& tower) {
    Board rest = realm.run->board;
    gain(rest.flowers, refund_for(tower, realm.tuning()));
    std::erase_if(rest.towers, [&](const Tower& each) { return each.id == tower.id; });
    const auto can_serve = [&](const Tower& other) {
        return !other.infected() || price_of(realm, Purify{other.id}) <= rest.flowers;
    };
    // Infected towers may hold every place but the one that is freed.
    const auto can_build = [&](TowerKind kind) {
        return in_tray(realm, kind) && realm.tuning().towers[kind].price <= rest.flowers &&
               (rest.towers.empty() ||
                !rest.stage->sites.obstacle(kind, tower.at, rest.standing()));
    };
    return std::any_of(rest.towers.begin(), rest.towers.end(), can_serve) ||
           std::any_of(rest.level().tray.begin(), rest.level().tray.end(), can_build);
}

} // namespace

Verdict check(const Realm& realm, Slot /*slot*/, const Build& command) {
    if (Verdict verdict = check_planning(realm); !verdict) {
        return verdict;
    }
    if (realm.whole_class()) {
        return refuse(Refusal::not_now);
    }
    if (!in_tray(realm, command.kind)) {
        return refuse(Refusal::not_in_tray);
    }
    const Board& board = realm.run->board;
    if (!board.level().ground.axes.contains(command.at) || board.towers.size() >= most_towers ||
        board.stage->sites.obstacle(command.kind, command.at, board.standing())) {
        return refuse(Refusal::cannot_build_there);
    }
    return check_price(realm, realm.tuning().towers[command.kind].price);
}

void apply(Realm& realm, Slot slot, const Build& command) {
    Board& board = realm.run->board;
    board.flowers -= realm.tuning().towers[command.kind].price;
    raise_tower(board, command.kind, command.at, slot);
    // A table pops up as its tower lands, for the target that is always a good one.
    if (const Tower& tower = board.towers.back(); mode_due(board, tower) == AimMode::table) {
        apply(realm, slot, ChooseTarget{tower.id, tower.gathering});
    }
}

Verdict check(const Realm& realm, Slot slot, const Upgrade& command) {
    if (Verdict verdict = check_healthy_tower(realm, slot, command.tower); !verdict) {
        return verdict;
    }
    if (!realm.run->board.level().upgrades) {
        return refuse(Refusal::not_in_shop);
    }
    return check_price(realm, upgrade_price(tower_of(realm, command.tower), realm.tuning()));
}

/// The tower gains the new rank's health, and keeps its wounds.
void apply(Realm& realm, Slot /*slot*/, const Upgrade& command) {
    Tower& tower = tower_of(realm, command.tower);
    const std::int32_t wounds = full_health(tower, realm.tuning()) - tower.health;
    spend_on(realm, tower, upgrade_price(tower, realm.tuning()));
    ++tower.rank;
    tower.health = std::max(full_health(tower, realm.tuning()) - wounds, 1);
}

Verdict check(const Realm& realm, Slot slot, const Repair& command) {
    if (Verdict verdict = check_healthy_tower(realm, slot, command.tower); !verdict) {
        return verdict;
    }
    return check_price(realm, price_of(realm, command));
}

void apply(Realm& realm, Slot /*slot*/, const Repair& command) {
    heal(realm, command.tower, price_of(realm, command));
}

Verdict check(const Realm& realm, Slot slot, const Purify& command) {
    if (Verdict verdict = check_tower(realm, slot, command.tower); !verdict) {
        return verdict;
    }
    return check_price(realm, price_of(realm, command));
}

void apply(Realm& realm, Slot /*slot*/, const Purify& command) {
    heal(realm, command.tower, price_of(realm, command));
}

/// An infected tower keeps its tile until it is purified, so it can't be removed.
Verdict check(const Realm& realm, Slot slot, const Remove& command) {
    if (Verdict verdict = check_healthy_tower(realm, slot, command.tower); !verdict) {
        return verdict;
    }
    if (realm.whole_class()) {
        return refuse(Refusal::not_now);
    }
    if (!can_spare(realm, tower_of(realm, command.tower))) {
        return refuse(Refusal::last_tower);
    }
    return {};
}

void apply(Realm& realm, Slot /*slot*/, const Remove& command) {
    Board& board = realm.run->board;
    gain(board.flowers, refund_for(tower_of(realm, command.tower), realm.tuning()));
    std::erase_if(board.towers, [&](const Tower& tower) { return tower.id == command.tower; });
    for (Strategist& player : realm.players) {
        if (player.posed && player.posed->tower == command.tower) {
            player.posed.reset();
        }
    }
}

Verdict check(const Realm& realm, Slot slot, const Load& command) {
    if (Verdict verdict = check_healthy_tower(realm, slot, command.tower); !verdict) {
        return verdict;
    }
    if (tower_of(realm, command.tower).ammo == command.ammo) {
        return refuse(Refusal::not_now);
    }
    if (command.ammo == Ammo::water) {
        return {};
    }
    if (!holds(realm.run->board.level().ammo, command.ammo)) {
        return refuse(Refusal::not_in_shop);
    }
    return check_price(realm, realm.tuning().ammo_prices[command.ammo]);
}

void apply(Realm& realm, Slot /*slot*/, const Load& command) {
    Tower& tower = tower_of(realm, command.tower);
    spend_on(realm, tower, realm.tuning().ammo_prices[command.ammo]);
    tower.ammo = command.ammo;
}

Verdict check(const Realm& realm, Slot slot, const Infuse& command) {
    if (Verdict verdict = check_healthy_tower(realm, slot, command.tower); !verdict) {
        return verdict;
    }
    if (tower_of(realm, command.tower).element == command.element) {
        return refuse(Refusal::not_now);
    }
    if (command.element == Element::none) {
        return {};
    }
    if (!in_shop(realm, command.element)) {
        return refuse(Refusal::not_in_shop);
    }
    return check_price(realm, realm.tuning().element_prices[command.element]);
}

void apply(Realm& realm, Slot /*slot*/, const Infuse& command) {
    Tower& tower = tower_of(realm, command.tower);
    spend_on(realm, tower, realm.tuning().element_prices[command.element]);
    tower.element = command.element;
}

Shop shop_of(const Realm& realm) {
    const Tuning& tuning = realm.tuning();
    const Level& level = realm.run->board.level();
    Shop shop{.trap_price = level.aiming.traps ? tuning.trap_price : 0};
    for (const TowerKind kind : level.tray) {
        if (const TowerTuning& tower = tuning.towers[kind]; in_tray(realm, kind)) {
            shop.towers.push_back({kind, tower.price, tower.damage,
                                   tower.reload * 1'000 / steps_per_second, tower.health});
        }
    }
    for (const Ammo ammo : level.ammo) {
        shop.ammo.push_back({ammo, tuning.ammo_prices[ammo]});
    }
    for (const Element element : {Element::fire, Element::ice, Element::spark}) {
        if (in_shop(realm, element)) {
            shop.elements.push_back({element, tuning.element_prices[element]});
        }
    }
    return shop;
}

} // namespace chalkade::bloom::rules
