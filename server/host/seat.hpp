#pragma once

#include "common/core/limits.hpp"
#include "common/questions/desk.hpp"
#include "common/sim/rules.hpp"
#include "common/wire/receipt.hpp"
#include "server/host/allowance.hpp"
#include "server/host/records.hpp"

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace chalkade {

class Guest;

struct Place {
    std::uint32_t match = 0;
    Slot slot = 0;
};

/// Graded, but kept from the match and the pupil until it has been stored.
struct HeldAnswer {
    std::uint32_t command = 0;
    Grade grade;
    /// If the room has gone on to another by the time it is stored, it only gets its receipt.
    std::uint32_t step = 0;
    bool retry = false;
    bool sealed = false;
};

/// The same for a command that is a try at a task of the game's own.
struct HeldTry {
    std::uint32_t command = 0;
    Bytes payload;
    bool correct = false;
    std::uint32_t try_number = 0;
    std::uint32_t step = 0;
};

/// A question or task that the pupil got wrong at the first try, and hasn't yet put right.
struct Miss {
    std::uint64_t revision = 0;
    std::uint64_t skill = 0;
    std::optional<std::uint8_t> right_board;
};

struct Tally {
    std::uint32_t questions_tried = 0;
    std::uint32_t first_tries_right = 0;
    /// The runs of earlier steps. Stored runs are numbered on from them.
    std::uint32_t runs_before = 0;

    /// The rest starts afresh with each step.
    std::uint32_t runs_finished = 0;
    std::uint32_t runs_won = 0;
    std::uint32_t last_finished_run = 0;
    std::uint32_t furthest = 0;
    /// A bit for each recent try, the latest lowest: it was wrong, and too quick to have been read.
    std::uint8_t hasty_tries = 0;

    void count_try(std::uint32_t try_number, bool correct) {
        questions_tried += try_number == 1 ? 1 : 0;
        first_tries_right += try_number == 1 && correct ? 1 : 0;
    }
    void note_pace(const Attempt& attempt);
    bool guessing() const;
};

/// How a roster pupil's progress stands between their seat and the store.
struct KeptProgress {
    /// It is to be read, and until then none is written and no match is entered.
    bool awaited = false;
    /// The seat's match began from another pupil's, so its progress is nobody's to keep.
    bool borrowed = false;

    /// The rest is not stored.
    bool being_read = false;
    /// The seat has changed hands, so its misses are to be added to what is read.
    bool reassigned = false;
    /// The hash of each part as the store has it, so that an idle seat overwrites nothing newer.
    std::map<std::string, std::uint64_t> stored;
};

/// A pupil in a room. It outlives their connections and their matches.
struct Seat {
    /// A client has no more than this many orders without a receipt.
    static constexpr std::size_t receipts_kept = 16;

    std::uint32_t number = 0;
    std::string pupil_id;
    std::string name;
    std::string token_digest;
    /// Whether its client is known to have the token. Until then, the name is enough to come back.
    bool claimed = false;

    std::uint32_t last_command = 0;
    std::deque<Receipt> receipts;
    std::optional<Place> place;
    std::map<std::string, Bytes> progress;
    Desk desk;
    std::optional<HeldAnswer> held;
    std::optional<HeldTry> held_try;
    Tally tally;
    /// When the game last took a command, by the room's clock: a try's time counts from then.
    Millis commanded_at = 0;
    std::uint32_t wrong_tries_at_task = 0;
    /// The teacher has sent its device away.
    bool removed = false;
    /// That of the personal link that its token was given for, or empty.
    std::string pass_digest;
    KeptProgress kept;
    /// The oldest first.
    std::vector<Miss> misses;
    /// Its questions, when the room asks with no game.
    std::vector<Listed> list;
    /// By the room's clock.
    std::optional<Millis> left_at;

    /// The rest is not stored.
    std::shared_ptr<Guest> guest;
    /// The guest before, who is told that the seat has been taken only once the new one speaks: a
    /// hello can come late, from a link that its client has given up.
    std::shared_ptr<Guest> displaced;
    bool changed = false;
    /// The number of the room's write that the welcome or the held answer waits for.
    std::uint64_t awaited_write = 0;
    /// From the roster.
    Supports supports;
    /// They are the seat's, so that dialling again doesn't renew them. Returns by token and without
    /// one are counted apart, so that a device that is being replaced can't keep the new one out.
    Allowance returns{limits::rejoins_at_once, limits::rejoins_per_second};
    Allowance new_tokens{limits::rejoins_at_once, limits::rejoins_per_second};
    Allowance payload_bytes{limits::seat_bytes_at_once, limits::seat_bytes_per_second};

    /// Only its number is left, so that the others keep theirs.
    bool erased() const { return pupil_id.empty(); }
    /// Whether a command's id leaves the seat enough others. A client's ids can run ahead of the
    /// seat's, but one leap to the last would leave nothing for the seat's next device.
    bool can_leap_to(std::uint32_t id) const {
        return id < (1U << 30U) || id <= std::uint64_t{last_command} + 128;
    }
    void note_miss(Miss miss);
    /// After a right retry: forgets the miss that this question was asked for.
    void put_right(const IndexedBank::Entry& asked, const IndexedBank& bank);
    /// For a question that has become void, or counts again: its skill is practised only while a
    /// miss that counts is behind it. False if the pupil didn't miss it.
    bool weigh_miss(std::uint64_t revision, const std::set<std::uint64_t>& voided);
};

/// Fails with `name_taken`, unless there is no `namesake` or it is waiting for its pupil to return.
Result<void> check_name_free(const Seat* namesake);

SeatRecord to_record(const Seat& seat);
Result<Seat> from_record(const SeatRecord& record);

/// The part of a stored seat that a solo player keeps.
Result<Bytes> profile_in(const SeatRecord& record);

} // namespace chalkade
