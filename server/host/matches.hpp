#pragma once

#include "common/sim/catalogue.hpp"
#include "common/sim/journal.hpp"
#include "server/host/records.hpp"
#include "server/host/seat.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace chalkade {

/// A room's matches, and how much of each has been stored.
class Matches {
public:
    /// `setup.seed` is the room's; each match gets its own from it.
    Matches(Game game, MatchSetup setup) : game_(std::move(game)), setup_(std::move(setup)) {}

    /// Each from its checkpoint, and then its journal if the rules and content are the same.
    Result<void> restore(const RoomImage& image);

    const Game& game() const { return game_; }
    const MatchSetup& setup() const { return setup_; }
    bool has(Place place) const;
    const Match& at(Place place) const { return tables_[place.match].played.match(); }

    /// Into the newest match if it has room, and otherwise into a new one.
    Place join(ByteView progress, Tick now, UnixMillis date);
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

    MatchSetup setup_for(std::size_t match) const;
    static void advance(Table& table, Tick now);

    Game game_;
    MatchSetup setup_;
    std::vector<Table> tables_;
};

} // namespace chalkade
