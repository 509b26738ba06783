#pragma once

#include "common/games/bloom/rules/board.hpp"

/// What blossoms, clusters and the three bosses do besides walking and biting.
namespace chalkade::bloom::rules {

/// The Bog Hag spends the end of each of her rounds underground, where she neither bites nor is
/// hit.
inline bool sunk(const Bloomer& bloomer, const Tuning& tuning) {
    const Powers& powers = tuning.powers;
    return bloomer.kind == BloomerKind::bog_hag &&
           bloomer.age % powers.sink_every >= powers.sink_every - powers.sink_for;
}

inline bool raging(const Bloomer& bloomer) {
    return bloomer.kind == BloomerKind::bloom_heart && bloomer.health <= bloomer.full_health / 2;
}

/// One step: every Bloomer ages, and uses its power if it is due.
void use_powers(Board& board);
/// For a Bloomer that has been defeated, and taken off the board.
void leave_buds(Board& board, const Bloomer& fallen);

} // namespace chalkade::bloom::rules
