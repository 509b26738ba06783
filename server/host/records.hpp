#pragma once

#include "common/core/bytes.hpp"
#include "common/core/time.hpp"
#include "common/questions/attempt.hpp"
#include "common/questions/bank.hpp"
#include "common/sim/outcome.hpp"
#include "common/wire/room_state.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

/// What the host keeps in its store. Each `Bytes` is a versioned buffer that only the host reads.
namespace chalkade {

struct RoomRecord {
    /// Random and unguessable.
    std::string id;
    /// Six digits, unique among rooms that have not ended.
    std::string code;
    std::int64_t teacher = 0;
    std::string game;
    /// The bank as the routes name it, and the store's key for the exact content that was chosen.
    std::string bank_id;
    std::string bank_revision;
    RoomState state = RoomState::lobby;
    UnixMillis created_at = 0;
    Bytes save;

    bool operator==(const RoomRecord&) const = default;
};

struct SeatRecord {
    /// From 0, in order of joining.
    std::uint32_t number = 0;
    std::string pupil_id;
    std::string name;
    std::string token_digest;
    Bytes save;

    bool operator==(const SeatRecord&) const = default;
};

/// Only a match's newest checkpoint is kept.
struct CheckpointRecord {
    std::uint32_t match = 0;
    /// The sequence number of the first journal part that comes after it.
    std::uint32_t next_part = 0;
    Bytes save;

    bool operator==(const CheckpointRecord&) const = default;
};

struct JournalPart {
    std::uint32_t match = 0;
    std::uint32_t sequence = 0;
    Bytes entries;

    bool operator==(const JournalPart&) const = default;
};

/// A finished run; unique by room, seat, game and run.
struct OutcomeRecord {
    std::uint32_t seat = 0;
    std::string game;
    Outcome outcome;
    UnixMillis at = 0;

    bool operator==(const OutcomeRecord&) const = default;
};

/// Stored whole or not at all. Writing it twice is the same as writing it once.
struct RoomWrite {
    /// The ownership number that the load gave, or `new_room`.
    static constexpr std::uint64_t new_room = 1;
    std::uint64_t ownership = new_room;
    /// Inserted or replaced, like the seats and checkpoints.
    RoomRecord room;
    std::vector<SeatRecord> seats;
    std::vector<CheckpointRecord> checkpoints;
    std::vector<JournalPart> journal;
    std::vector<Attempt> attempts;
    std::vector<OutcomeRecord> outcomes;
};

/// All that is needed to bring a room back.
struct RoomImage {
    /// Raised by every load, so that an earlier holder can write no more.
    std::uint64_t ownership = 0;
    RoomRecord room;
    std::shared_ptr<const Bank> bank;
    /// By number.
    std::vector<SeatRecord> seats;
    /// By match.
    std::vector<CheckpointRecord> checkpoints;
    /// The parts that follow their match's checkpoint, by match and then sequence.
    std::vector<JournalPart> journal;
};

} // namespace chalkade
