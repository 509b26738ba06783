#pragma once

#include "common/core/result.hpp"
#include "server/bots/pupil_bot.hpp"
#include "server/host/overview.hpp"
#include "tests/rig/memory_store.hpp"

#include <vector>

/// An answer that a pupil saw accepted is never lost or counted twice. An error names the breach.
namespace chalkade::test {

/// At any moment: the answer is among what has been synced, once and as the pupil gave it.
Result<void> check_kept(const AcknowledgedAnswer& answer, const MemoryStore::StoredRoom& room);

/// Once all is calm: nothing else has been stored, no run is there twice, and the teacher's figures
/// are those of the stored answers.
Result<void> check_totals(const std::vector<const PupilBot*>& pupils,
                          const MemoryStore::StoredRoom& room, const RoomOverview& overview);

} // namespace chalkade::test
