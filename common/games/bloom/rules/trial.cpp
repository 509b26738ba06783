#include "common/games/bloom/rules/trial.hpp"

#include "common/games/bloom/bot/bot.hpp"
#include "common/games/bloom/level/lint.hpp"
#include "common/games/bloom/rules/match.hpp"

#include <fmt/core.h>

namespace chalkade::bloom::rules {
namespace {

constexpr std::int32_t most_turns = 2'000;
constexpr std::int32_t longest_battle_minutes = 45;

/// Stops when the run is over, or at a bound.
void play(Match& match, Bot& bot) {
    Steps steps_left = longest_battle_minutes * 60 * steps_per_second;
    Rows seen;
    for (std::int32_t turn = 0; turn < most_turns && !match.outcome(0).finished; ++turn) {
        seen.clear();
        match.project(0, seen);
        if (const Bot::Move move = bot.play(seen); move.command && match.check(0, *move.command)) {
            match.apply(0, *move.command);
        }
        for (; match.moving(); match.step()) {
            if (steps_left-- == 0) {
                return;
            }
        }
    }
}

} // namespace

Result<CheckedLevel> try_level(std::string_view file, const Content& content) {
    const Result<Level> level = read_playable_level(file);
    if (!level) {
        return level.error();
    }
    CheckedLevel checked{level->title, write_level(*level)};
    if (const Result<Level> written = parse_level(checked.file); !written) {
        return written.error();
    }
    const Lesson lesson{
        .content = &content, .set_kind = RunKind::own_level, .teacher_level = *level};
    const auto match = match_in({std::make_shared<const Lesson>(lesson), Random()});
    match->join({});
    match->set_connected(0, true);
    play(*match, *make_bot(BotSkill::expert, 0));

    const Outcome outcome = match->outcome(0);
    if (outcome.won) {
        return checked;
    }
    if (match->moving()) {
        return Error{"bad_level", fmt::format("waves: the battles take over {} minutes in all.",
                                              longest_battle_minutes)};
    }
    return Error{"bad_level",
                 fmt::format("waves[{}]: an expert couldn't beat wave {}. Make it weaker, or give "
                             "more flowers.",
                             outcome.steps_done, outcome.steps_done + 1)};
}

} // namespace chalkade::bloom::rules
