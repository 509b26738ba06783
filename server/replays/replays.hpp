#pragma once

#include "common/sim/catalogue.hpp"
#include "common/sim/formats.hpp"
#include "server/store/played_steps.hpp"

namespace chalkade::replays {

/// Runs the stored journal again, and records what the pupil's slot was shown. The journal's ticks
/// start at 0; the frames' ticks are a watcher's, in which no still stretch lasts over a few
/// seconds. Fails with `other_rules`, or with `store::replay_too_long()`.
Result<Recording> record_play(const Game& game, const store::StoredPlay& play);

} // namespace chalkade::replays
