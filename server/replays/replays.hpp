#pragma once

#include "common/sim/catalogue.hpp"
#include "common/sim/formats.hpp"
#include "server/replays/stretches.hpp"
#include "server/store/played_steps.hpp"

#include <stop_token>

namespace chalkade::replays {

/// Runs a stretch of the stored journal again, and records what the pupil's slot was shown. The
/// journal's ticks start at 0; the frames' ticks are a watcher's, in which no still time lasts
/// over a few seconds. Fails with `other_rules`, `store::replay_too_long()` or `stopped()`.
Result<Recording> record_stretch(const Game& game, const store::StoredPlay& play,
                                 const Stretch& stretch, const std::stop_token& stop = {});

inline Error stopped() {
    return {"stopped", "The server is stopping."};
}

} // namespace chalkade::replays
