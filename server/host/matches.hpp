#pragma once

#include "common/sim/catalogue.hpp"
#include "common/sim/journal.hpp"
#include "server/host/records.hpp"
#include "server/host/seat.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace chalkade {

/// From a step's setup, whose seed is the step's own.
MatchSetup setup_of_match(MatchSetup setup, std::uint32_t match);

/// The matches of one step, and how much of each has been stored.
class Matches {
public:
    /// Matches are numbered on through a room's steps, and these start at `first`.
    Matches(Game game, MatchSetup setup, std::uint32_t first)
        : game_(std::move(game)), setup_(std::move(setup)), first_(first) {}

    /// Each from its checkpoint, and then its journal if the rules and content are the same.
    Result<void> restore(const RoomImage& image);

    const Game& game() const { return game_; }
    const MatchSetup& setup() const { return setup_; }
    bool has(Place place) const;
    const Match& at(Place place) const { return tables_[place.match - first_].played.match(); }
    std::uint32_t first() const { return first_; }
    /// The number that the next one will get.
    std::uint32_t end() const { return first_ + static_cast<std::uint32_t>(tables_.size()); }

    /// Into the newest match if it has room and the pupil isn't to play `alone`, and otherwise into
    /// a new one.
    Place join(ByteView progress, bool alone, Tick now, UnixMillis date);
    /// Starts a match with nobody in it yet.
    void add(Tick now);
    /// Steps the match up to `now`, and tells it the date if it needs that.
    void bring_up_to_date(std::uint32_t match, Tick now, UnixMillis date);
    /// Steps the match up to `now` first.
    Verdict apply(Place place, JournalEntry entry, Tick now);

    /// Steps every match up to `now`.
    void advance_to(Tick now);
    bool any_moving() const;

    /// Adds what is new to the write. `closing` makes it a checkpoint, which opens under any rules.
    void collect(RoomWrite& write, bool closing);

private:
    struct Table {
        JournaledMatch played;
        std::uint32_t next_part = 0;
        std::uint32_t parts_since_checkpoint = 0;
        bool stepped_since_checkpoint = false;
        bool needs_checkpoint = true;
        std::optional<UnixMillis> minute_told;
    };

    static void advance(Table& table, Tick now);

    Game game_;
    MatchSetup setup_;
    std::uint32_t first_;
    std::vector<Table> tables_;
};

} // namespace chalkade
