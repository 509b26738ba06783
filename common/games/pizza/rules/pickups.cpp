#include "common/games/pizza/rules/pickups.hpp"

#include "common/games/pizza/rules/health.hpp"

namespace chalkade::pizza::rules {
namespace {

using Kind = PickupSeen::Kind;

constexpr std::int32_t coins_in_purse = 5;
/// Of the drops of monsters of level 3 and 4.
constexpr std::uint32_t purse_percent = 25;
/// With more than this on the ground, coins fall as fewer purses.
constexpr std::size_t littered = 60;
constexpr std::ptrdiff_t most_hearts_in_sight = 2;
constexpr std::int32_t first_fragment_step = 15 * steps_per_second;
constexpr std::int32_t steps_between_fragments = 100 * steps_per_second;
constexpr Length fragment_distance = 22 * body;

void hide_fragment(Squad& squad) {
    const World& world = squad.world;
    if (squad.lesson.swarm > 0 || world.step % steps_between_fragments != first_fragment_step ||
        std::any_of(world.pickups.begin(), world.pickups.end(), is_fragment)) {
        return;
    }
    for (const Mage& mage : squad.mages) {
        if (mage.active() && mage.progress.fragments < fragment_count) {
            const auto way = static_cast<Heading>(squad.random.below(256));
            add_pickup(squad, Kind::journal, mage.life.stride.at + towards(way, fragment_distance));
            return;
        }
    }
}

/// Coins that the squad has left far behind would make the ground count as littered.
void sweep_up(Squad& squad) {
    std::erase_if(squad.world.pickups, [&](const PickupSeen& pickup) {
        return pickup.kind == Kind::coin &&
               std::none_of(squad.mages.begin(), squad.mages.end(), [&](const Mage& mage) {
                   return in_sight(mage.life.stride.at, pickup.at, 200);
               });
    });
}

/// The whole squad reads what one of them finds, each from where they had got to.
void share_fragment(Squad& squad) {
    for (Mage& mage : squad.mages) {
        if (mage.connected && mage.progress.fragments < fragment_count) {
            mage.life.new_fragments |= 1 << mage.progress.fragments++;
        }
    }
}

bool take(Squad& squad, Mage& mage, const PickupSeen& pickup) {
    if (pickup.kind == Kind::heart) {
        if (mage.life.health >= squad.full_health(mage)) {
            return false;
        }
        heal(squad, mage, 1);
    } else if (is_fragment(pickup)) {
        share_fragment(squad);
    } else {
        const std::int32_t coins = pickup.kind == Kind::purse ? coins_in_purse : 1;
        squad.world.coins += coins;
        squad.world.purse += coins;
    }
    squad.show({.kind = Event::Kind::collected,
                .at = pickup.at,
                .amount = static_cast<std::int32_t>(pickup.kind),
                .who = mage.slot_in(squad.mages)});
    return true;
}

} // namespace

bool is_fragment(const PickupSeen& pickup) {
    return pickup.kind == Kind::journal || pickup.kind == Kind::glyph;
}

void add_pickup(Squad& squad, Kind kind, Spot at) {
    std::vector<PickupSeen>& pickups = squad.world.pickups;
    if (pickups.size() >= most_pickups) {
        pickups.erase(pickups.begin() + (is_fragment(pickups.front()) ? 1 : 0));
    }
    pickups.push_back(
        {++squad.world.last_pickup, kind, snapped(squad.field().pushed_out(at, mage_radius))});
}

void drop_loot(Squad& squad, const Mage& by, const Monster& monster) {
    const Tuning& tuning = squad.tuning();
    const std::vector<PickupSeen>& pickups = squad.world.pickups;
    if (squad.random.between(1, 1'000) <= tuning.heart_per_mille) {
        const auto near = [&](const PickupSeen& pickup) {
            return pickup.kind == Kind::heart && in_sight(by.life.stride.at, pickup.at);
        };
        if (std::count_if(pickups.begin(), pickups.end(), near) < most_hearts_in_sight) {
            add_pickup(squad, Kind::heart, monster.at);
        }
    } else if (squad.random.between(1, 100) <=
               tuning.drop_percent + squad.strength(by, Talent::fortune)) {
        const bool rich = level_of(monster.kind) >= 3 && squad.random.chance(purse_percent);
        if (!rich && pickups.size() <= littered) {
            add_pickup(squad, Kind::coin, monster.at);
        } else if (rich || squad.random.below(coins_in_purse) == 0) {
            add_pickup(squad, Kind::purse, monster.at);
        }
    }
}

void gather(Squad& squad) {
    hide_fragment(squad);
    if (squad.world.step % steps_per_second == 0) {
        sweep_up(squad);
    }
    for (Mage& mage : squad.mages) {
        const Length reach = pixel * (squad.tuning().reach + squad.strength(mage, Talent::reach) +
                                      squad.strength(mage, Ability::magnet));
        std::erase_if(squad.world.pickups, [&](const PickupSeen& pickup) {
            return mage.active() && within(pickup.at, mage.life.stride.at, reach) &&
                   take(squad, mage, pickup);
        });
    }
}

} // namespace chalkade::pizza::rules
