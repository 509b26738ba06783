#include "common/games/pizza/rules/hits.hpp"

#include "common/games/pizza/rules/health.hpp"
#include "common/games/pizza/rules/monsters.hpp"
#include "common/games/pizza/rules/pickups.hpp"

namespace chalkade::pizza::rules {
namespace {

constexpr std::int32_t burn_steps = 3 * steps_per_second;
constexpr std::int32_t steps_between_burns = steps_per_second / 2;
constexpr Length fire_spread = body * 3 / 2;

void ignite(const Squad& squad, Monster& monster, std::int32_t burner) {
    monster.burning_until = squad.world.step + burn_steps;
    monster.burner = burner;
}

void defeat(Squad& squad, Mage& by, Monster& monster, std::int32_t blow) {
    monster.health = 0;
    ++squad.world.kills[static_cast<std::size_t>(level_of(monster.kind) - 1)];
    squad.show({.kind = Event::Kind::defeated,
                .at = monster.at,
                .amount = blow,
                .who = static_cast<std::int32_t>(monster.kind)});
    drop_loot(squad, by, monster);
    if (monster.burning_until > squad.world.step) {
        squad.grid.around(monster.at, fire_spread, [&](std::size_t index) {
            ignite(squad, squad.world.monsters[index], monster.burner);
            return true;
        });
    }
    const std::int32_t feast = squad.strength(by, Ability::feast);
    if (feast > 0 && ++by.life.eaten >= feast) {
        by.life.eaten = 0;
        heal(squad, by, 1);
    }
}

} // namespace

void wound(Squad& squad, Mage& by, Monster& monster, std::int32_t damage) {
    if (monster.health <= 0) {
        return;
    }
    monster.damage += damage;
    monster.health -= damage;
    if (monster.health <= 0) {
        defeat(squad, by, monster, damage);
    }
}

void strike(Squad& squad, Mage& by, Monster& monster, std::int32_t damage) {
    if (const std::int32_t steps = squad.strength(by, Ability::frost); steps > 0) {
        monster.chilled_until = squad.world.step + steps;
    }
    if (squad.strength(by, Ability::burn) > 0) {
        ignite(squad, monster, by.slot_in(squad.mages));
    }
    wound(squad, by, monster, damage);
}

void blast(Squad& squad, Mage& by, Spot at, Length radius, std::int32_t damage) {
    squad.grid.around(at, radius, [&](std::size_t index) {
        strike(squad, by, squad.world.monsters[index], damage);
        return true;
    });
}

void shock_wave(Squad& squad, Mage& by, Length radius, std::int32_t damage) {
    const Spot at = by.life.stride.at;
    squad.show({.kind = Event::Kind::nova, .at = at, .amount = radius});
    squad.grid.around(at, radius, [&](std::size_t index) {
        Monster& monster = squad.world.monsters[index];
        shove(monster, at, squad.world.step);
        if (damage > 0) {
            strike(squad, by, monster, damage);
        }
        return true;
    });
}

void feed_fires(Squad& squad) {
    const std::int32_t step = squad.world.step;
    for (Monster& monster : squad.world.monsters) {
        if (monster.burning_until > step && (step + monster.id) % steps_between_burns == 0) {
            Mage& by = squad.mage(monster.burner);
            wound(squad, by, monster, squad.empowered(by, squad.strength(by, Ability::burn)));
        }
    }
}

Monster* nearest_monster(Squad& squad, Spot at, Length range,
                         const std::array<std::int32_t, 4>& passed) {
    Monster* nearest = nullptr;
    // In a crowd the first, small search is enough.
    for (const Length radius : {std::min(body, range), range / 2, range}) {
        squad.grid.around(at, radius, [&](std::size_t index) {
            Monster& monster = squad.world.monsters[index];
            if (monster.health > 0 && std::count(passed.begin(), passed.end(), monster.id) == 0 &&
                (nearest == nullptr ||
                 (monster.at - at).length_squared() < (nearest->at - at).length_squared())) {
                nearest = &monster;
            }
            return true;
        });
        if (nearest != nullptr) {
            break;
        }
    }
    return nearest;
}

} // namespace chalkade::pizza::rules
