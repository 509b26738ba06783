#pragma once

#include "common/questions/desk.hpp"
#include "common/sim/rules.hpp"
#include "common/wire/receipt.hpp"
#include "server/host/records.hpp"

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>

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
};

/// The same for a command that is a try at a task of the game's own.
struct HeldTry {
    std::uint32_t command = 0;
    Bytes payload;
    bool correct = false;
    std::uint32_t try_number = 0;
};

struct Tally {
    std::uint32_t questions_tried = 0;
    std::uint32_t first_tries_right = 0;
    std::uint32_t runs_finished = 0;
    std::uint32_t runs_won = 0;
    std::uint32_t last_finished_run = 0;

    void count_try(std::uint32_t try_number, bool correct) {
        questions_tried += try_number == 1 ? 1 : 0;
        first_tries_right += try_number == 1 && correct ? 1 : 0;
    }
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

    /// The rest is not stored.
    std::shared_ptr<Guest> guest;
    bool changed = false;
    /// The number of the room's write that the welcome or the held answer waits for.
    std::uint64_t awaited_write = 0;
};

SeatRecord to_record(const Seat& seat);
Result<Seat> from_record(const SeatRecord& record);

/// The part of a stored seat that a solo player keeps.
Result<Bytes> profile_in(const SeatRecord& record);

/// The name with its spaces tidied. Fails with `bad_name`.
Result<std::string> tidy_name(std::string_view typed);

} // namespace chalkade
