#pragma once

#include "common/games/bloom/rules/board.hpp"

/// How Bloomers come, walk, crowd and bite.
namespace chalkade::bloom::rules {

std::int32_t health_of(BloomerKind kind, Percent strength, const Tuning& tuning);
/// It invalidates references to the board's Bloomers.
void add_bloomer(Board& board, BloomerKind kind, Percent strength, Distance along);
/// Takes it out of its crowd, if it is in one.
void move_to(const Board& board, Bloomer& bloomer, Distance along);

/// A puff floats over mud, water and traps, and past towers.
constexpr bool floats(BloomerKind kind) {
    return kind == BloomerKind::puff;
}

/// One step each.
void let_bloomers_in(Board& board);
void march(Board& board);

} // namespace chalkade::bloom::rules
