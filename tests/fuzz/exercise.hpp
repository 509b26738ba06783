#pragma once

#include "common/games/bloom/scene.hpp"
#include "common/games/doors/scene.hpp"
#include "common/games/hotel/scene.hpp"
#include "common/games/pizza/scene.hpp"
#include "common/questions/indexed_bank.hpp"
#include "common/quiz/rules.hpp"
#include "tests/rig/classroom.hpp"

#include <cstdlib>
#include <string>

/// What is done with an input that a reader has accepted, since that is where the harm would be.
namespace chalkade::test {

inline const Catalogue& games_and_quiz() {
    static const Catalogue games = quiz::with_quiz(real_games());
    return games;
}

inline MatchSetup setup_for(const Game& game, const Settings& settings = {}) {
    static const BankOutline bank = IndexedBank(mixed_bank()).outline();
    return {*resolve_settings(game.info().settings, settings, PlayMode::room), 1, bank};
}

/// As a client does before it draws: each game's scene, and a few ticks of prediction.
inline void look_at(const Rows& rows) {
    static_cast<void>(doors::read_scene(rows));
    static_cast<void>(bloom::read_scene(rows));
    static_cast<void>(pizza::read_scene(rows).me());
    static_cast<void>(hotel::read_scene(rows).goal());
    static_cast<void>(quiz::read_scene(rows));
    for (const Game& game : real_games().games) {
        const std::unique_ptr<Movement> movement = game.rules->make_movement();
        std::optional<Pose> pose = movement ? movement->pose_in(rows) : std::nullopt;
        for (int tick = 0; pose && tick < 3; ++tick) {
            movement->move(*pose, {});
        }
    }
}

/// Lets a bot command the first few players, answers their questions, and steps.
inline void play_on(const Rules& rules, Match& match) {
    // The others search for their moves, which would take most of the fuzzer's time.
    const bool searches = rules.info().id == "hotel" || rules.info().id == "bloom";
    const auto bot = rules.make_bot(searches ? BotSkill::idle : BotSkill::expert, 1);
    for (int turn = 0; turn < 4; ++turn) {
        for (Slot slot = 0; slot < match.players() && slot < 4; ++slot) {
            match.set_connected(slot, true);
            Rows rows;
            match.project(slot, rows);
            const Bot::Move move = bot->play(rows);
            if (move.input) {
                match.hold(slot, *move.input);
            }
            if (move.command && match.check(slot, *move.command)) {
                match.apply(slot, *move.command);
            }
            if (const auto request = match.question_for(slot); request && request->open) {
                match.mark(slot, {turn % 2 == 0, true, 1});
            }
            static_cast<void>(match.outcome(slot));
            static_cast<void>(match.progress(slot));
        }
        static_cast<void>(match.cue(turn % 2 == 0 ? quiz::reveal_cue : quiz::next_cue));
        for (int step = 0; step < 8 && match.moving(); ++step) {
            match.step();
        }
    }
    static_cast<void>(match.hash());
}

/// A match on a level that was accepted must start, and must open its own save.
inline void play_level(const std::string& game_id, const std::string& file) {
    const Game game = *real_games().find(game_id);
    MatchSetup setup = setup_for(game);
    setup.level_file = file;
    const std::unique_ptr<Match> match = game.rules->start(setup);
    match->join({});
    play_on(*game.rules, *match);
    if (!game.rules->restore(setup, match->save())) {
        std::abort();
    }
}

} // namespace chalkade::test
