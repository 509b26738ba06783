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

struct Tally {
    std::uint32_t questions_tried = 0;
    std::uint32_t first_tries_right = 0;
    std::uint32_t runs_finished = 0;
    std::uint32_t runs_won = 0;
    std::uint32_t last_finished_run = 0;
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
    Tally tally;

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
