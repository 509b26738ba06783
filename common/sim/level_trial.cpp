#include "common/sim/level_trial.hpp"

#include <utility>

namespace chalkade {
namespace {

constexpr std::int32_t most_turns = 2'000;
constexpr std::int64_t most_minutes = 45;
/// A bot's turn takes about as long as this many ticks.
constexpr std::int64_t effort_of_a_turn = 100;

MatchSetup setup_for(const Rules& rules, std::string level_file) {
    return {.settings = *resolve_settings(rules.info().settings, {}, PlayMode::solo),
            .level_file = std::move(level_file)};
}

} // namespace

LevelTrial::LevelTrial(const Rules& rules, std::string level_file)
    : match_(rules.start(setup_for(rules, std::move(level_file)))),
      bot_(rules.make_bot(BotSkill::expert, 0)), turns_left_(most_turns),
      ticks_left_(most_minutes * 60 * rules.info().ticks_per_second) {
    match_->join({});
    match_->set_connected(0, true);
}

LevelTrial::State LevelTrial::advance(std::int64_t effort) {
    while (effort > 0) {
        if (match_->moving()) {
            if (ticks_left_ == 0) {
                return State::too_long;
            }
            match_->step();
            --ticks_left_;
            --effort;
        } else if (const Outcome now = outcome(); now.finished || turns_left_ == 0) {
            return now.won ? State::won : State::lost;
        } else {
            take_turn();
            effort -= effort_of_a_turn;
        }
    }
    return State::playing;
}

void LevelTrial::take_turn() {
    --turns_left_;
    Rows seen;
    match_->project(0, seen);
    const Bot::Move move = bot_->play(seen);
    if (move.command && match_->check(0, *move.command)) {
        match_->apply(0, *move.command);
    }
}

} // namespace chalkade
