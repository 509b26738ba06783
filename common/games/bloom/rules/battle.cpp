#include "common/games/bloom/rules/battle.hpp"

#include "common/games/bloom/rules/bloomers.hpp"
#include "common/games/bloom/rules/firing.hpp"
#include "common/games/bloom/rules/hits.hpp"
#include "common/games/bloom/rules/powers.hpp"

namespace chalkade::bloom::rules {
namespace {

/// Five defeats, each at most two seconds after the last, are a combo.
void lengthen_chain(Board& board, Spot at) {
    board.last_defeat = board.step;
    if (++board.chain >= combo_defeats) {
        board.chain = 0;
        board.boost_until = board.step + board.tuning->boost_for;
        gain(board.score, board.tuning->score.combo);
        board.tell({.kind = Event::Kind::combo, .at = at});
    }
}

void let_chain_lapse(Board& board) {
    if (board.step - board.last_defeat > steps_in(combo_gap_ms)) {
        board.chain = 0;
    }
}

/// A Bloomer drops its kind's flowers however strong it was, and none if it got to the castle.
void see_off(Board& board, const Bloomer& fallen) {
    const std::int32_t flowers = fallen.spent ? 0 : board.tuning->bloomers[fallen.kind].flowers;
    gain(board.flowers, flowers);
    gain(board.score, std::int64_t{flowers} * board.tuning->score.flower);
    board.tell({.kind = Event::Kind::defeated,
                .bloomer = fallen.id,
                .bloomer_kind = fallen.kind,
                .at = fallen.spot,
                .amount = flowers});
    if (!fallen.spent) {
        lengthen_chain(board, fallen.spot);
        leave_buds(board, fallen);
    }
}

void clear_the_fallen(Board& board) {
    std::vector<Bloomer> fallen;
    for (const Bloomer& bloomer : board.bloomers) {
        if (!bloomer.alive()) {
            fallen.push_back(bloomer);
        }
    }
    std::erase_if(board.bloomers, [](const Bloomer& bloomer) { return !bloomer.alive(); });
    for (const Bloomer& bloomer : fallen) {
        see_off(board, bloomer);
    }
}

} // namespace

void open_battle(Board& board) {
    board.events.clear();
    for (Tower& tower : board.towers) {
        tower.has_fought = true;
    }
}

void step_battle(Board& board) {
    ++board.step;
    let_chain_lapse(board);
    let_bloomers_in(board);
    use_powers(board);
    march(board);
    burn_and_sting(board);
    spring_traps(board);
    land_lobs(board);
    fire_towers(board);
    clear_the_fallen(board);
}

Defeat defeat_on(const Board& board) {
    if (board.castle == 0) {
        return Defeat::castle_fell;
    }
    return board.healthy_towers() == 0 ? Defeat::towers_infected : Defeat::none;
}

bool wave_cleared(const Board& board) {
    return board.bloomers.empty() && board.living_bloomers() == 0;
}

void close_battle(Board& board) {
    board.lobs.clear();
    board.chain = 0;
    board.boost_until = 0;
    for (Tower& tower : board.towers) {
        tower.reloading = 0;
        tower.asleep = 0;
    }
}

} // namespace chalkade::bloom::rules
