#pragma once

#include "common/core/bytes.hpp"
#include "common/core/time.hpp"
#include "common/questions/attempt.hpp"
#include "common/questions/bank.hpp"
#include "common/sim/outcome.hpp"
#include "common/wire/room_state.hpp"
#include "server/host/roster.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

/// What the host keeps in its store. Each `Bytes` is a versioned buffer that only the host reads.
namespace chalkade {

enum class RoomKind : std::uint8_t {
    lesson,
    /// Pupils come by personal links, each in their own time, until a deadline.
    homework,
    /// A teacher's try with pretend pupils. It has no class, and isn't kept for long.
    rehearsal,
};

/// As the routes and the database spell it.
constexpr std::string_view kind_name(RoomKind kind) {
    return kind == RoomKind::lesson     ? "lesson"
           : kind == RoomKind::homework ? "homework"
                                        : "rehearsal";
}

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

    RoomKind kind = RoomKind::lesson;
    /// Both can be empty.
    std::string class_id;
    std::string lesson_id;
    /// 0 unless it is homework.
    UnixMillis deadline = 0;
    /// They still find the room, but let in only those who have a seat.
    std::vector<std::string> former_codes;

    bool operator==(const RoomRecord&) const = default;
};

/// One of the games that a room has played.
struct StepRecord {
    /// From 0.
    std::uint32_t number = 0;
    std::string game;
    std::string bank_id;
    std::string bank_revision;
    /// As `encode_setup` gives it, without the bank's outline. See `setup_of_match`.
    Bytes setup;
    UnixMillis started_at = 0;
};

/// Where a seat played in one step.
struct PlaceRecord {
    std::uint32_t step = 0;
    std::uint32_t seat = 0;
    std::uint32_t match = 0;
    std::uint16_t slot = 0;
};

/// One part of what follows a roster pupil from room to room.
struct ProgressRecord {
    /// In the place of a game's id: a profile that holds what they have been asked, and no game.
    static constexpr std::string_view history = "history";

    std::string pupil_id;
    std::string part;
    Bytes content;
};

/// An erased pupil's has nothing but its number.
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

/// A run that finished, or that the room's end or its next step cut short. Runs are numbered on
/// through a seat's steps, so it is unique by room, seat and run.
struct OutcomeRecord {
    std::uint32_t seat = 0;
    std::string game;
    Outcome outcome;
    UnixMillis at = 0;
    std::uint32_t step = 0;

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
    std::vector<StepRecord> steps;
    std::vector<PlaceRecord> places;
    /// The pupils whose progress goes back to what it was before this room; then the new progress.
    std::vector<std::string> progress_undone;
    std::vector<ProgressRecord> progress;
    /// When it has changed: the revisions of all the questions that count for nothing.
    std::optional<std::set<std::uint64_t>> voided;
    /// If the store lacks the room, it has been deleted, and must not come back as a new one.
    bool stored_before = false;
};

/// All that is needed to bring a room back.
struct RoomImage {
    /// Raised by every load, so that an earlier holder can write no more.
    std::uint64_t ownership = 0;
    RoomRecord room;
    std::shared_ptr<const Bank> bank;
    Roster roster;
    std::set<std::uint64_t> voided;
    /// By number.
    std::vector<SeatRecord> seats;
    /// By match.
    std::vector<CheckpointRecord> checkpoints;
    /// The parts that follow their match's checkpoint, by match and then sequence.
    std::vector<JournalPart> journal;
};

} // namespace chalkade
