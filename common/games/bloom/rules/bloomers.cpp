#include "common/games/bloom/rules/bloomers.hpp"

#include "common/games/bloom/rules/powers.hpp"

namespace chalkade::bloom::rules {
namespace {

const Group* next_to_enter(const Board& board) {
    std::int32_t before = board.entered;
    for (const Group& group : board.groups()) {
        if (before < group.count) {
            return &group;
        }
        before -= group.count;
    }
    return nullptr;
}

/// How briskly it walks and bites.
Percent vigour(const Bloomer& bloomer, const Tuning& tuning) {
    const Percent usual = raging(bloomer) ? tuning.powers.rage : 100;
    return std::max(bloomer.slowed > 0 ? scaled(usual, tuning.slow) : usual, 1);
}

/// The terrain of the nearest grid point counts.
Percent footing(const Board& board, const Bloomer& bloomer) {
    const Ground& ground = board.level().ground;
    const Spot corner = spot_of({ground.axes.left, ground.axes.bottom});
    const Terrain terrain =
        ground.terrain_at({ground.axes.left + (bloomer.spot.x - corner.x + tile / 2) / tile,
                           ground.axes.bottom + (bloomer.spot.y - corner.y + tile / 2) / tile});
    if (floats(bloomer.kind) || (terrain != Terrain::mud && terrain != Terrain::water)) {
        return 100;
    }
    return terrain == Terrain::mud ? board.tuning->mud : board.tuning->water;
}

Distance stride(const Board& board, const Bloomer& bloomer) {
    const Distance speed = scaled(board.tuning->bloomers[bloomer.kind].speed,
                                  scaled(vigour(bloomer, *board.tuning), footing(board, bloomer)));
    return std::max(speed / steps_per_second, 1);
}

/// A crowd takes in no more than ⌈living Bloomers ÷ healthy towers⌉. Those in it stay when that
/// number falls: sending them on would make every further tower a danger to the castle.
bool has_room(const Board& board, const Tower& tower) {
    const auto crowd =
        std::count_if(board.bloomers.begin(), board.bloomers.end(), [&](const Bloomer& bloomer) {
            return bloomer.alive() && bloomer.tower == tower.id;
        });
    return crowd < divided_up(board.living_bloomers(), board.healthy_towers());
}

const Tower* tower_to_attack(const Board& board, Distance from, Distance to) {
    const Tower* first = nullptr;
    for (const Tower& tower : board.towers) {
        const Distance gathering = tower.gathering_along;
        if (gathering >= from && gathering < (first != nullptr ? first->gathering_along : to) &&
            !tower.infected() && has_room(board, tower)) {
            first = &tower;
        }
    }
    return first;
}

void walk(const Board& board, Bloomer& bloomer) {
    const Distance to = bloomer.along + stride(board, bloomer);
    const Tower* tower = floats(bloomer.kind) ? nullptr : tower_to_attack(board, bloomer.along, to);
    move_to(board, bloomer, tower != nullptr ? tower->gathering_along : to);
    bloomer.tower = tower != nullptr ? tower->id : 0;
    bloomer.attacking = tower != nullptr || to > board.road().length();
}

void infect(Board& board, Tower& tower) {
    tower.asleep = 0;
    board.tell({.kind = Event::Kind::infected, .tower = tower.id, .at = spot_of(tower.at)});
    for (Bloomer& bloomer : board.bloomers) {
        if (bloomer.tower == tower.id) {
            move_to(board, bloomer, bloomer.along);
        }
    }
}

/// The castle's guards see off any Bloomer but a boss after its first blow.
void bite(Board& board, Bloomer& bloomer) {
    const BloomerTuning& kind = board.tuning->bloomers[bloomer.kind];
    const Percent force = board.boosted(Boost::defence) ? board.tuning->defence_boost : 100;
    Tower* tower = board.tower(bloomer.tower);
    std::int32_t& health = tower != nullptr ? tower->health : board.castle;
    const std::int32_t taken = std::min(std::max(scaled(kind.damage, force), 1), health);
    health -= taken;
    bloomer.next_bite = kind.attack * 100;
    board.tell({.kind = Event::Kind::bitten,
                .tower = bloomer.tower,
                .bloomer = bloomer.id,
                .bloomer_kind = bloomer.kind,
                .amount = taken});
    if (tower == nullptr) {
        bloomer.spent = !is_boss(bloomer.kind);
    } else if (tower->infected()) {
        infect(board, *tower);
    }
}

} // namespace

std::int32_t health_of(BloomerKind kind, Percent strength, const Tuning& tuning) {
    return std::max(scaled(tuning.bloomers[kind].health, strength), 1);
}

void add_bloomer(Board& board, BloomerKind kind, Percent strength, Distance along) {
    const std::int32_t health = health_of(kind, strength, *board.tuning);
    Bloomer bloomer{.id = ++board.last_bloomer,
                    .kind = kind,
                    .strength = strength,
                    .health = health,
                    .full_health = health};
    move_to(board, bloomer, along);
    board.bloomers.push_back(bloomer);
}

void move_to(const Board& board, Bloomer& bloomer, Distance along) {
    bloomer.along = std::clamp(along, 0, board.road().length());
    bloomer.spot = board.road().spot_at(bloomer.along);
    bloomer.attacking = false;
    bloomer.tower = 0;
}

void let_bloomers_in(Board& board) {
    while (const Group* group = next_to_enter(board)) {
        if (board.entered > 0 && board.step - board.last_entry < steps_in(group->gap_ms)) {
            return;
        }
        add_bloomer(board, group->kind, group->strength, 0);
        ++board.entered;
        board.last_entry = board.step;
    }
}

void march(Board& board) {
    for (Bloomer& bloomer : board.bloomers) {
        bloomer.next_bite = std::max(bloomer.next_bite - vigour(bloomer, *board.tuning), 0);
        if (!bloomer.attacking) {
            walk(board, bloomer);
        }
        if (bloomer.attacking && bloomer.next_bite == 0 && !sunk(bloomer, *board.tuning)) {
            bite(board, bloomer);
        }
    }
}

} // namespace chalkade::bloom::rules
