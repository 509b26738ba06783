#pragma once

#include "common/core/result.hpp"
#include "server/host/records.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace chalkade::store {

class Banks;
class Connection;
class Database;

struct PlayedStep {
    std::uint32_t step = 0;
    std::string game;
    std::string bank_title;
    UnixMillis started_at = 0;
    /// The pupil's tries in it.
    std::size_t attempts = 0;
};

/// Where a match passed to other rules or tuning.
struct Seam {
    /// The first journal part of the new rules.
    std::uint32_t first_part = 0;
    /// The last one of the old rules, which the match went on from.
    CheckpointRecord checkpoint;
};

/// What a seat saw of its match, from one seam to the next at most.
struct KeptReplay {
    std::uint32_t first_part = 0;
    /// The first journal part that it doesn't show.
    std::uint32_t end_part = 0;
    /// Names the game, rules and content that made it.
    std::string rules;
    Bytes content;
};

/// All that is kept of one pupil's play in one step.
struct StoredPlay {
    StepRecord step;
    std::shared_ptr<const Bank> bank;
    /// As `RoomRecord::save`, whose clock says how far the present step has come.
    Bytes room_save;
    PlaceRecord place;
    CheckpointRecord checkpoint;
    /// From the first, in order.
    std::vector<JournalPart> journal;
    /// The pupil's tries at cards, in order, with only their revision, number, verdict and card.
    std::vector<Attempt> attempts;
    /// The journal is then left unread.
    bool too_long = false;
    /// Both in order.
    std::vector<Seam> seams;
    std::vector<KeptReplay> kept;
};

struct SeatInStep {
    std::string room;
    std::uint32_t step = 0;
    std::uint32_t seat = 0;
};

struct PupilInRoom {
    std::int64_t teacher = 0;
    std::string room;
    std::string pupil;
};

/// What replays are made from. Every call blocks, and is safe on any thread. They fail with
/// `no_such_room`, also for another teacher's, and with `no_such_pupil` for one who has no seat.
class PlayedSteps {
public:
    PlayedSteps(Database& database, Banks& banks) : database_(database), banks_(banks) {}

    /// In order.
    Result<std::vector<PlayedStep>> list(const PupilInRoom& who);
    /// These two also fail with `no_such_step`.
    Result<StoredPlay> load(const PupilInRoom& who, std::uint32_t step);
    Result<StoredPlay> load(const SeatInStep& where);

private:
    Result<StoredPlay> load(Connection& sql, const SeatInStep& where);

    Database& database_;
    Banks& banks_;
};

inline Error replay_too_long() {
    return {"file_too_large", "This game went on for too long to be made into a replay."};
}

} // namespace chalkade::store
