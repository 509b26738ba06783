#include "common/games/bloom/rules/trial.hpp"

#include "common/games/bloom/level/lint.hpp"
#include "common/sim/level_trial.hpp"

#include <fmt/core.h>

#include <limits>

namespace chalkade::bloom::rules {

Result<CheckedLevel> try_level(std::string_view file, const Rules& game) {
    const Result<Level> level = read_playable_level(file);
    if (!level) {
        return level.error();
    }
    CheckedLevel checked{level->title, write_level(*level)};
    LevelTrial trial(game, checked.file);
    const LevelTrial::State end = trial.advance(std::numeric_limits<std::int64_t>::max());
    if (end == LevelTrial::State::won) {
        return checked;
    }
    if (end == LevelTrial::State::too_long) {
        return Error{"bad_level", "waves: the battles take too long. Use fewer or shorter waves."};
    }
    const std::uint32_t cleared = trial.outcome().steps_done;
    return Error{"bad_level",
                 fmt::format("waves[{}]: the expert bot couldn't beat wave {}. Make it "
                             "weaker, or give more flowers.",
                             cleared, cleared + 1)};
}

} // namespace chalkade::bloom::rules
