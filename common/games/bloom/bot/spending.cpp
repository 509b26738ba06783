#include "common/games/bloom/bot/spending.hpp"

#include "common/core/enums.hpp"
#include "common/games/bloom/bot/placing.hpp"

#include <algorithm>
#include <array>

namespace chalkade::bloom {
namespace {

/// A pupil has no time to aim more.
constexpr std::size_t most_towers = 12;
constexpr std::size_t most_traps = 2;
/// What is built, in turn. A drop tower stands in for whatever isn't in the tray.
constexpr std::array building_order{TowerKind::drop, TowerKind::drop, TowerKind::drop,
                                    TowerKind::drop, TowerKind::bomb, TowerKind::beam,
                                    TowerKind::drop, TowerKind::mist};

class Spender {
public:
    Spender(const RunSeen& run, const Habits& habits, Random& random)
        : run_(run), habits_(habits), random_(random) {
        for (const TowerSeen& tower : run.towers) {
            if (tower.mine && habits.uses(tower.kind)) {
                mine_.push_back(&tower);
            }
        }
    }

    std::optional<Command> next() {
        std::optional<Command> wish = care();
        wish = wish ? wish : build(habits_.towers_before_ammo);
        wish = wish ? wish : load();
        wish = wish ? wish : build(habits_.towers_before_upgrades);
        wish = wish ? wish : upgrade();
        wish = wish ? wish : build(most_towers);
        wish = wish ? wish : infuse();
        return wish ? wish : set_a_trap();
    }

private:
    bool affords(std::int32_t price) const { return price > 0 && price <= run_.flowers; }

    /// Whether flowers are better kept for a tower than spent on something small.
    bool saving(std::size_t towers) const {
        return !run_.shop.towers.empty() && run_.towers.size() < towers &&
               run_.wave + 1 < run_.waves;
    }

    std::optional<Command> care() const {
        for (const TowerSeen* tower : mine_) {
            if (affords(tower->purify_price)) {
                return Purify{tower->id};
            }
            if (affords(tower->repair_price) &&
                tower->health * 100 < tower->full_health * habits_.repairs_under) {
                return Repair{tower->id};
            }
        }
        return std::nullopt;
    }

    bool can_buy(TowerKind kind) const {
        return habits_.uses(kind) && std::any_of(run_.shop.towers.begin(), run_.shop.towers.end(),
                                                 [&](const TowerOffer& offer) {
                                                     return offer.kind == kind &&
                                                            affords(offer.price);
                                                 });
    }

    std::optional<Command> build(std::size_t up_to) {
        if (run_.towers.size() >= up_to) {
            return std::nullopt;
        }
        const TowerKind due = building_order.at(run_.towers.size() % building_order.size());
        for (const TowerKind kind : {due, TowerKind::drop, TowerKind::bomb}) {
            if (!can_buy(kind)) {
                continue;
            }
            const auto choose = random_.chance(habits_.careless_places) ? any_place : best_place;
            if (const std::optional<Point> place = choose(run_, kind, random_)) {
                return Build{kind, *place};
            }
        }
        return std::nullopt;
    }

    /// The health in the coming wave that this ammunition is strong against.
    std::int32_t prey_of(Ammo ammo) const {
        std::int32_t health = 0;
        for (const Forecast& coming : run_.forecast) {
            const bool weak = number_in(coming.strain) + 1 == number_in(ammo);
            health += weak ? coming.count * coming.health : 0;
        }
        return health;
    }

    /// The wave's strains get the towers in proportion to their health.
    std::optional<Command> load() const {
        const auto plain = std::find_if(mine_.begin(), mine_.end(), [](const TowerSeen* tower) {
            return tower->ammo == Ammo::water && !tower->infected();
        });
        if (plain == mine_.end() || saving(habits_.towers_before_ammo)) {
            return std::nullopt;
        }
        std::optional<Command> wish;
        std::int32_t greatest_need = 0;
        for (const Offer<Ammo>& offer : run_.shop.ammo) {
            const auto loaded = static_cast<std::int32_t>(
                std::count_if(run_.towers.begin(), run_.towers.end(),
                              [&](const TowerSeen& tower) { return tower.ammo == offer.item; }));
            const std::int32_t need = prey_of(offer.item) / (loaded + 1);
            if (need > greatest_need && affords(offer.price)) {
                wish = Load{(*plain)->id, offer.item};
                greatest_need = need;
            }
        }
        return wish;
    }

    std::optional<Command> upgrade() const {
        const TowerSeen* cheapest = nullptr;
        for (const TowerSeen* tower : mine_) {
            if (affords(tower->upgrade_price) &&
                (cheapest == nullptr || tower->upgrade_price < cheapest->upgrade_price)) {
                cheapest = tower;
            }
        }
        if (cheapest == nullptr || saving(habits_.towers_before_ammo)) {
            return std::nullopt;
        }
        return Upgrade{cheapest->id};
    }

    std::optional<Command> infuse() {
        if (run_.shop.elements.empty() || saving(habits_.towers_before_upgrades)) {
            return std::nullopt;
        }
        const Offer<Element>& offer = random_.pick(run_.shop.elements);
        for (const TowerSeen* tower : mine_) {
            if (tower->element == Element::none && !tower->infected() && affords(offer.price)) {
                return Infuse{tower->id, offer.item};
            }
        }
        return std::nullopt;
    }

    std::optional<Command> set_a_trap() const {
        if (!affords(run_.shop.trap_price) || run_.traps.size() >= most_traps ||
            saving(habits_.towers_before_ammo)) {
            return std::nullopt;
        }
        for (const TowerSeen* tower : mine_) {
            if (!tower->infected() && !run_.trap_tasks(*tower).empty()) {
                return PlanTrap{tower->id, 0};
            }
        }
        return std::nullopt;
    }

    const RunSeen& run_;
    const Habits& habits_;
    Random& random_;
    std::vector<const TowerSeen*> mine_;
};

} // namespace

std::optional<Command> next_purchase(const RunSeen& run, const Habits& habits, Random& random) {
    return Spender(run, habits, random).next();
}

} // namespace chalkade::bloom
