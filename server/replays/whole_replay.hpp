#pragma once

#include "common/sim/catalogue.hpp"
#include "common/sim/formats.hpp"
#include "server/store/played_steps.hpp"

namespace chalkade::replays {

struct Replay {
    /// Of a match that was played under several sets of rules, its `rules_version` is 0.
    Recording recording;
    /// Some of the pupil's play was neither kept nor can be made again.
    bool has_gaps = false;
};

/// Each stretch in turn: made afresh where these rules can, and otherwise from its kept copy. With
/// nothing at all to show, it fails as `record_stretch` or `decode_kept` did.
Result<Replay> whole_replay(const Game& game, const store::StoredPlay& play);

} // namespace chalkade::replays
