#include "common/sim/longest_play.hpp"

#include <fmt/core.h>

namespace chalkade {

Result<void> advance_to_stored(JournaledMatch& played, Tick tick, const GameInfo& info) {
    const Tick from = played.tick();
    const Tick most_steps = longest_play_seconds * info.ticks_per_second;
    if (tick > from && tick - from > most_steps) {
        played.advance_to(from + most_steps);
        if (played.match().moving()) {
            return Error{"journal_damaged",
                         fmt::format("The journal leaps from tick {} to {}, further than any play.",
                                     from, tick)};
        }
    }
    played.advance_to(tick);
    return {};
}

} // namespace chalkade
