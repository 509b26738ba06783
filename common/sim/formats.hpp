#pragma once

#include "common/sim/journal.hpp"

#include <cstdint>
#include <string>
#include <vector>

/// The stored forms of a match; see schemas/match.fbs.
namespace chalkade {

struct Checkpoint {
    std::uint32_t rules_version = 0;
    std::uint64_t content_hash = 0;
    Tick tick = 0;
    Bytes save;
};

/// A finished match with one player.
struct Recording {
    struct Frame {
        Tick tick = 0;
        Bytes message;

        bool operator==(const Frame&) const = default;
    };

    std::string game;
    std::uint32_t rules_version = 0;
    std::uint64_t content_hash = 0;
    MatchSetup setup;
    Journal journal;
    Tick ticks = 0;
    std::uint64_t final_hash = 0;
    std::vector<Frame> frames;

    bool operator==(const Recording&) const = default;
};

Bytes encode_setup(const MatchSetup& setup);
Result<MatchSetup> decode_setup(ByteView bytes);

Bytes encode_journal(const Journal& journal);
Result<Journal> decode_journal(ByteView bytes);

Bytes encode_checkpoint(const Checkpoint& checkpoint);
Result<Checkpoint> decode_checkpoint(ByteView bytes);

Bytes encode_recording(const Recording& recording);
Result<Recording> decode_recording(ByteView bytes);

} // namespace chalkade
