#include "common/games/bloom/rules/waves.hpp"

#include "common/games/bloom/rules/battle.hpp"
#include "common/games/bloom/rules/class_board.hpp"
#include "common/games/bloom/rules/questions.hpp"
#include "common/games/bloom/rules/refusals.hpp"
#include "common/games/bloom/rules/results.hpp"

namespace chalkade::bloom::rules {
namespace {

constexpr std::int32_t countdown_ticks = 20 * steps_per_second;
constexpr std::int32_t longest_hold_ticks = 90 * steps_per_second;

bool has_aimed_tower(const Board& board) {
    return std::any_of(board.towers.begin(), board.towers.end(),
                       [](const Tower& tower) { return tower.target && !tower.infected(); });
}

void end_planning(Realm& realm, Phase next) {
    realm.run->phase = next;
    realm.run->countdown = 0;
    realm.run->held = 0;
    for (Strategist& player : realm.players) {
        player.wish = Wish::none;
        player.posed.reset();
        player.quiz.reset();
    }
}

void start_wave(Realm& realm) {
    end_planning(realm, Phase::wave);
    open_battle(realm.run->board);
}

bool still_answering(const Strategist& player) {
    return player.connected &&
           ((player.posed && !player.posed->solved()) || (player.quiz && !player.quiz->settled));
}

/// The countdown stands still, for a while, for those who are in the middle of an answer.
void count_down_to_wave(Realm& realm) {
    Run& run = *realm.run;
    if (run.held < longest_hold_ticks &&
        std::any_of(realm.players.begin(), realm.players.end(), still_answering)) {
        ++run.held;
    } else if (--run.countdown == 0) {
        start_wave(realm);
    }
}

void lose(Realm& realm, Defeat defeat) {
    end_planning(realm, Phase::lost);
    realm.run->defeat = defeat;
}

void clear_wave(Realm& realm) {
    Run& run = *realm.run;
    Board& board = run.board;
    close_battle(board);
    gain(board.score, realm.tuning().score.wave);
    if (board.wave + 1 == board.waves()) {
        run.phase = Phase::won;
        reward_win(realm);
        return;
    }
    run.phase = Phase::planning;
    ++board.wave;
    board.entered = 0;
    if (realm.whole_class()) {
        prepare_class_board(board);
    }
    if (run.kind != RunKind::timed) {
        ask_questions(realm);
    }
}

void fight(Realm& realm) {
    Run& run = *realm.run;
    const Steps steps = number_in(run.pace);
    run.board.forget_events_before(run.board.step - steps * (steps_per_second - 1));
    for (Steps step = 0; step < steps && run.phase == Phase::wave; ++step) {
        step_battle(run.board);
        if (const Defeat defeat = defeat_on(run.board); defeat != Defeat::none) {
            lose(realm, defeat);
        } else if (wave_cleared(run.board)) {
            clear_wave(realm);
        }
    }
}

} // namespace

Verdict check(const Realm& realm, Slot slot, const StartWave& /*command*/) {
    if (Verdict verdict = check_planning(realm); !verdict) {
        return verdict;
    }
    if (const std::optional<Quiz>& quiz = realm.players[slot].quiz; quiz && !quiz->settled) {
        return refuse(Refusal::not_now);
    }
    if (!has_aimed_tower(realm.run->board)) {
        return refuse(Refusal::aim_a_tower);
    }
    return {};
}

void apply(Realm& realm, Slot slot, const StartWave& /*command*/) {
    realm.players[slot].wish = Wish::start_wave;
}

Verdict check(const Realm& realm, Slot /*slot*/, const SetPace& /*command*/) {
    const bool on_the_clock = realm.phase() == Phase::planning && realm.run->kind == RunKind::timed;
    if (realm.phase() != Phase::wave && !on_the_clock) {
        return refuse(Refusal::not_now);
    }
    return {};
}

void apply(Realm& realm, Slot /*slot*/, const SetPace& command) {
    realm.run->pace = command.pace;
}

void heed_readiness(Realm& realm) {
    if (realm.phase() != Phase::planning) {
        return;
    }
    Run& run = *realm.run;
    for (Strategist& player : realm.players) {
        if (player.wish == Wish::start_wave && !has_aimed_tower(run.board)) {
            player.wish = Wish::none;
        }
    }
    const std::int32_t ready = realm.wishing(Wish::start_wave);
    if (ready == 0 || 2 * ready < realm.connected_players()) {
        run.countdown = 0;
        run.held = 0;
    } else if (ready == realm.connected_players()) {
        start_wave(realm);
    } else if (run.countdown == 0) {
        run.countdown = countdown_ticks;
    }
}

bool moving(const Realm& realm) {
    if (!realm.run || realm.run->over()) {
        return false;
    }
    const Run& run = *realm.run;
    return (run.phase == Phase::wave || run.kind == RunKind::timed || run.countdown > 0) &&
           run.pace != Pace::paused && realm.connected_players() > 0;
}

/// The timed challenge's clock counts ticks, so a faster pace saves time.
void tick(Realm& realm) {
    Run& run = *realm.run;
    if (run.phase == Phase::wave) {
        fight(realm);
    } else if (run.countdown > 0) {
        count_down_to_wave(realm);
    }
    if (run.kind == RunKind::timed && !run.over()) {
        count_down(run.time_left);
        if (run.time_left == 0) {
            lose(realm, Defeat::out_of_time);
        }
    }
}

} // namespace chalkade::bloom::rules
