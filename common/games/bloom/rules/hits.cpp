#include "common/games/bloom/rules/hits.hpp"

#include "common/games/bloom/rules/bloomers.hpp"
#include "common/games/bloom/rules/powers.hpp"
#include "common/games/bloom/rules/towers.hpp"

namespace chalkade::bloom::rules {
namespace {

constexpr Distance trap_reach = 200;

bool strong_against(Ammo ammo, Strain strain) {
    return number_in(ammo) == number_in(strain) + 1;
}

void hurt(Board& board, Bloomer& bloomer, std::int32_t damage, std::int32_t tower = 0,
          bool strong = false) {
    bloomer.health = std::max(bloomer.health - damage, 0);
    board.tell({.kind = Event::Kind::hit,
                .tower = tower,
                .bloomer = bloomer.id,
                .bloomer_kind = bloomer.kind,
                .at = bloomer.spot,
                .amount = damage,
                .strong = strong});
}

std::int32_t through_armour(const Board& board, const Bloomer& bloomer, std::int32_t damage) {
    return std::max(damage - board.tuning->bloomers[bloomer.kind].armour, 1);
}

std::int32_t force_of(const Board& board, const Tower& tower) {
    const std::int32_t damage = damage_of(tower, *board.tuning);
    return board.boosted(Boost::attack) ? scaled(damage, board.tuning->attack_boost) : damage;
}

void leave_marks(const Board& board, const Tower& tower, Bloomer& bloomer) {
    const Tuning& tuning = *board.tuning;
    if (tower.ammo == Ammo::bees) {
        bloomer.stung = tuning.sting.lasts;
    }
    if (tower.element == Element::fire) {
        bloomer.burning = tuning.burn.lasts;
    }
    if (tower.element == Element::ice || tower.kind == TowerKind::mist) {
        bloomer.slowed = tuning.slow_for;
    }
    // A Bloomer learns to lean into the wind, or a tornado could hold it off for ever.
    if (tower.ammo == Ammo::tornado && bloomer.alive() && !is_boss(bloomer.kind) &&
        bloomer.pushes < tuning.most_pushes) {
        ++bloomer.pushes;
        move_to(board, bloomer, bloomer.along - tuning.push);
    }
}

void leap_from(Board& board, const Tower& tower, const Bloomer& struck) {
    const Tuning& tuning = *board.tuning;
    Bloomer* neighbour = nearest(board.bloomers, struck.spot, [&](const Bloomer& other) {
        const bool near = in_square(other.spot, struck.spot, tuning.spark_reach);
        return near && other.id != struck.id && can_be_hit(other, tuning)
                   ? std::optional(other.spot)
                   : std::nullopt;
    });
    if (neighbour != nullptr) {
        board.tell({.kind = Event::Kind::sparked,
                    .tower = tower.id,
                    .bloomer = neighbour->id,
                    .at = struck.spot});
        const std::int32_t damage = scaled(force_of(board, tower), tuning.spark);
        hurt(board, *neighbour, through_armour(board, *neighbour, damage), tower.id);
    }
}

bool trodden_on(const Board& board, Point trap) {
    return std::any_of(board.bloomers.begin(), board.bloomers.end(), [&](const Bloomer& bloomer) {
        return in_square(bloomer.spot, spot_of(trap), trap_reach) && !floats(bloomer.kind) &&
               can_be_hit(bloomer, *board.tuning);
    });
}

} // namespace

bool can_be_hit(const Bloomer& bloomer, const Tuning& tuning) {
    return bloomer.alive() && !sunk(bloomer, tuning);
}

void strike(Board& board, const Tower& tower, const std::vector<Bloomer*>& victims) {
    const Tuning& tuning = *board.tuning;
    for (Bloomer* victim : victims) {
        const bool strong = strong_against(tower.ammo, tuning.bloomers[victim->kind].strain);
        const std::int32_t damage = scaled(force_of(board, tower), strong ? tuning.strong : 100);
        hurt(board, *victim, through_armour(board, *victim, damage), tower.id, strong);
    }
    if (tower.element == Element::spark && !victims.empty()) {
        leap_from(board, tower, *victims.front());
    }
    for (Bloomer* victim : victims) {
        leave_marks(board, tower, *victim);
    }
}

std::vector<Bloomer*> caught_in_blast(Board& board, Point centre) {
    std::vector<Bloomer*> caught;
    for (Bloomer& bloomer : board.bloomers) {
        if (in_square(bloomer.spot, spot_of(centre), blast_reach) &&
            can_be_hit(bloomer, *board.tuning)) {
            caught.push_back(&bloomer);
        }
    }
    return caught;
}

void spring_traps(Board& board) {
    for (auto trap = board.traps.begin(); trap != board.traps.end();) {
        if (!trodden_on(board, *trap)) {
            ++trap;
            continue;
        }
        board.tell({.kind = Event::Kind::trap_sprung, .at = spot_of(*trap)});
        for (Bloomer* victim : caught_in_blast(board, *trap)) {
            hurt(board, *victim, through_armour(board, *victim, board.tuning->trap_damage));
            victim->slowed = board.tuning->slow_for;
        }
        trap = board.traps.erase(trap);
    }
}

/// Both get under armour, and tell together once a second.
void burn_and_sting(Board& board) {
    const Tuning& tuning = *board.tuning;
    for (Bloomer& bloomer : board.bloomers) {
        const std::int32_t damage = (bloomer.burning > 0 ? tuning.burn.damage : 0) +
                                    (bloomer.stung > 0 ? tuning.sting.damage : 0);
        if (damage > 0 && bloomer.age % steps_per_second == 0 && can_be_hit(bloomer, tuning)) {
            hurt(board, bloomer, damage);
        }
        count_down(bloomer.burning);
        count_down(bloomer.stung);
        count_down(bloomer.slowed);
    }
}

} // namespace chalkade::bloom::rules
