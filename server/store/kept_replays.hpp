#pragma once

#include "common/core/bytes.hpp"
#include "common/core/result.hpp"
#include "server/store/played_steps.hpp"
#include "server/store/seams.hpp"
#include "server/store/sql.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace chalkade::store {

class Database;

/// One whose replays may still need to be made. No rehearsal is among them.
struct UnsettledRoom {
    std::string id;
    std::string code;
    bool ended = false;
    /// Changes whenever the room has played on, or has ended.
    std::uint64_t stamp = 0;
};

/// A seat whose match has gone on, or whose step has come to an end, since it was last seen to.
struct UnkeptPlace {
    SeatInStep where;
    /// How many parts the journal has now, and whether the step is over.
    std::uint32_t parts = 0;
    bool over = false;
    /// The same two, as they were then.
    std::uint32_t seen_parts = 0;
    bool seen_over = false;
    std::uint32_t tries = 0;
};

/// The writing of kept replays, for one caller; `PlayedSteps` reads them. Every call blocks, and no
/// write is large enough to hold up an answer. Writing for a seat that has gone does nothing.
class KeptReplays {
public:
    static constexpr std::size_t piece_bytes = 64 * 1024;

    explicit KeptReplays(Database& database) : database_(database) {}

    /// For every open room.
    Result<void> note_seams(const OfOtherRules& of_other_rules);

    /// Those that this node holds, newest first. One of the nodes also gets those that none holds.
    Result<std::vector<UnsettledRoom>> unsettled_rooms();
    Result<std::vector<UnkeptPlace>> unkept_places(const std::string& room);
    Result<void> set_tries(const SeatInStep& where, std::uint32_t tries);
    Result<void> mark_seen(const UnkeptPlace& place);
    Result<void> settle(const std::string& room);

    /// Only once all of it is stored is the copy with the same first part dropped.
    Result<void> keep(const SeatInStep& where, const KeptReplay& replay);
    /// Of the copies that are over `limits::small_replay_bytes` and of one of these rules, drops
    /// those of the oldest steps until the rest take no more than `most_bytes`.
    Result<void> drop_oldest(const std::set<std::string>& rules, std::size_t most_bytes);
    /// Also clears what a `keep` that was cut short left. False when there was none.
    Result<bool> delete_a_dropped_piece();

private:
    Result<void> run(std::string_view statement, SqlValues values);

    Database& database_;
};

} // namespace chalkade::store
