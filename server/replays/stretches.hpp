#pragma once

#include "common/sim/catalogue.hpp"
#include "common/sim/formats.hpp"
#include "server/store/played_steps.hpp"

#include <cstdint>
#include <string>
#include <vector>

/// Reading a stored play. Ticks are counted from the match's start, and not the room's.
namespace chalkade::replays {

/// The journal parts that were played under one set of rules. It points into its play.
struct Stretch {
    std::uint32_t first_part = 0;
    std::uint32_t end_part = 0;
    /// Null at the match's start.
    const CheckpointRecord* opening = nullptr;
    /// The newest one within it, which names its rules.
    const CheckpointRecord* closing = nullptr;
    /// Null when it has none.
    const store::KeptReplay* kept = nullptr;
};

/// In order, and at least one.
std::vector<Stretch> stretches_of(const store::StoredPlay& play);

/// Up to the part before `end_part`. Also fails with `store::replay_too_long()`.
Result<Journal> entries_between(const store::StoredPlay& play, std::uint32_t first_part,
                                std::uint32_t end_part);
/// Whether the pupil did anything there, beyond coming back and leaving. True if it can't be read.
bool played_between(const store::StoredPlay& play, std::uint32_t first_part,
                    std::uint32_t end_part);
/// By the room's clock.
Tick start_tick(const store::StoredPlay& play);
Result<Checkpoint> read_checkpoint(const store::StoredPlay& play, const CheckpointRecord& record);

/// False for a checkpoint that can't be read.
bool of_other_rules(const Game& game, ByteView checkpoint);
/// As `store::KeptReplay::rules` has it.
std::string rules_name(const Game& game);
/// Whether the stretch's kept copy is of other rules and lacks nothing. It is then the true one,
/// even if these rules reach the same state, since they may show that state differently.
bool kept_for_good(const Game& game, const store::StoredPlay& play, const Stretch& stretch);

} // namespace chalkade::replays
