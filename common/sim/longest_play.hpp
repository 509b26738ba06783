#pragma once

#include "common/sim/journal.hpp"

#include <cstdint>

namespace chalkade {

/// Of time in which a match moves, which is what takes work to run again.
inline constexpr std::uint32_t longest_play_seconds = 4 * 3600;

/// Goes on to a tick that was read from storage. A damaged one could keep a moving match stepping
/// for hours, so one that lies beyond the longest play fails with `journal_damaged`.
Result<void> advance_to_stored(JournaledMatch& played, Tick tick, const GameInfo& info);

} // namespace chalkade
