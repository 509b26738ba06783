#pragma once

#include "common/sim/formats.hpp"

#include <stop_token>

/// The stored form of a kept replay; see schemas/replays/kept.fbs.
namespace chalkade::replays {

/// All of it but the journal, with nothing lost. Fails with `stopped()` or `out_of_memory`.
Result<Bytes> encode_kept(const Recording& recording, const std::stop_token& stop = {});
/// Fails with `replay_damaged` or `replay_too_new`.
Result<Recording> decode_kept(ByteView bytes);

} // namespace chalkade::replays
