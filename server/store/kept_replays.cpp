#include "server/store/kept_replays.hpp"

#include "common/core/hash.hpp"
#include "common/core/limits.hpp"
#include "server/store/database.hpp"

#include <algorithm>

namespace chalkade::store {
namespace {

/// Returns its id, which names no row if the place has gone.
std::int64_t begin_copy(Connection& sql, const SeatInStep& where, const KeptReplay& replay) {
    std::int64_t newest = 0;
    sql.fetch("SELECT MAX(id) FROM kept_replays", {}, newest);
    sql.run("INSERT INTO kept_replays (id, room, step, seat, first_part, end_part, rules, bytes, "
            "whole) SELECT $4, room, step, seat, $5, $6, $7, $8, 0 FROM places "
            "WHERE room = $1 AND step = $2 AND seat = $3",
            {where.room, where.step, where.seat, newest + 1, replay.first_part, replay.end_part,
             replay.rules, replay.content.size()});
    return newest + 1;
}

void write_piece(Connection& sql, std::int64_t id, std::size_t number, ByteView content) {
    const ByteView rest = content.subspan(number * KeptReplays::piece_bytes);
    const ByteView piece = rest.first(std::min(rest.size(), KeptReplays::piece_bytes));
    sql.send("INSERT INTO replay_pieces (replay, piece, content) "
             "SELECT id, $2, $3 FROM kept_replays WHERE id = $1",
             {id, number, Bytes(piece.begin(), piece.end())});
}

} // namespace

Result<void> KeptReplays::run(std::string_view statement, SqlValues values) {
    return database_.write([&](Connection& sql) {
        sql.run(statement, values);
        return Result<void>();
    });
}

Result<void> KeptReplays::note_seams(const OfOtherRules& of_other_rules) {
    return database_.write([&](Connection& sql) {
        store::note_seams(sql, of_other_rules);
        return Result<void>();
    });
}

Result<std::vector<UnsettledRoom>> KeptReplays::unsettled_rooms() {
    return database_.read_for<std::vector<UnsettledRoom>>([&](Connection& sql) {
        std::vector<UnsettledRoom> rooms;
        std::string save;
        sql.each("SELECT id, code, state = 'ended', save FROM rooms "
                 "WHERE replays_settled = 0 AND kind <> 'rehearsal' AND (node = $1 OR "
                 "(node NOT IN (SELECT id FROM nodes) AND $1 = (SELECT MIN(id) FROM nodes))) "
                 "ORDER BY created_at DESC",
                 {database_.node()}, [&](SqlRow& row) {
                     UnsettledRoom& room = rooms.emplace_back();
                     row.read(room.id, room.code, room.ended, save);
                     // The save holds the room's clock and step.
                     room.stamp = Hasher().add(room.ended).add(save).value();
                 });
        return rooms;
    });
}

Result<std::vector<UnkeptPlace>> KeptReplays::unkept_places(const std::string& room) {
    return database_.read_for<std::vector<UnkeptPlace>>([&](Connection& sql) {
        std::vector<UnkeptPlace> places;
        sql.each("SELECT step, seat, (SELECT MAX(part) + 1 FROM journal j "
                 "WHERE j.room = $1 AND j.match_number = p.match_number), "
                 "state = 'ended' OR step < (SELECT MAX(step) FROM steps WHERE room = $1), "
                 "replay_parts, replay_final, replay_tries "
                 "FROM places p JOIN rooms ON id = room WHERE room = $1 ORDER BY step, seat",
                 {room}, [&](SqlRow& row) {
                     UnkeptPlace place;
                     row.read(place.where.step, place.where.seat, place.parts, place.over,
                              place.seen_parts, place.seen_over, place.tries);
                     if (place.parts != place.seen_parts || place.over != place.seen_over) {
                         place.where.room = room;
                         places.push_back(place);
                     }
                 });
        return places;
    });
}

Result<void> KeptReplays::set_tries(const SeatInStep& where, std::uint32_t tries) {
    return run("UPDATE places SET replay_tries = $4 WHERE room = $1 AND step = $2 AND seat = $3",
               {where.room, where.step, where.seat, tries});
}

Result<void> KeptReplays::mark_seen(const UnkeptPlace& place) {
    return run("UPDATE places SET replay_parts = $4, replay_final = $5, replay_tries = 0 "
               "WHERE room = $1 AND step = $2 AND seat = $3",
               {place.where.room, place.where.step, place.where.seat, place.parts, place.over});
}

Result<void> KeptReplays::settle(const std::string& room) {
    return run("UPDATE rooms SET replays_settled = 1 WHERE id = $1", {room});
}

Result<void> KeptReplays::keep(const SeatInStep& where, const KeptReplay& replay) {
    const std::size_t pieces = (replay.content.size() + piece_bytes - 1) / piece_bytes;
    // Another node would clear a half-written copy away, and there no answer waits for this write.
    const std::size_t at_once = database_.shared() ? pieces : 1;
    std::int64_t id = 0;
    for (std::size_t first = 0; first < pieces; first += at_once) {
        Result<void> written = database_.write([&](Connection& sql) {
            id = first == 0 ? begin_copy(sql, where, replay) : id;
            for (std::size_t number = first; number < first + at_once; ++number) {
                write_piece(sql, id, number, replay.content);
            }
            if (first + at_once == pieces) {
                sql.run("UPDATE kept_replays SET whole = CASE WHEN id = $5 THEN 1 ELSE 0 END "
                        "WHERE room = $1 AND step = $2 AND seat = $3 AND first_part = $4",
                        {where.room, where.step, where.seat, replay.first_part, id});
            }
            return Result<void>();
        });
        if (!written) {
            return written;
        }
    }
    return {};
}

Result<void> KeptReplays::drop_oldest(const std::set<std::string>& rules, std::size_t most_bytes) {
    std::vector<std::int64_t> surplus;
    Result<void> done = database_.read([&](Connection& sql) {
        std::size_t total = 0;
        sql.each("SELECT id, rules, bytes FROM kept_replays JOIN steps USING (room, step) "
                 "WHERE whole = 1 AND bytes > $1 ORDER BY started_at DESC, id DESC",
                 {limits::small_replay_bytes}, [&](SqlRow& row) {
                     std::int64_t id = 0;
                     std::string made_under;
                     std::size_t bytes = 0;
                     row.read(id, made_under, bytes);
                     if (rules.contains(made_under) && (total += bytes) > most_bytes) {
                         surplus.push_back(id);
                     }
                 });
        return Result<void>();
    });
    for (auto id = surplus.begin(); done && id != surplus.end(); ++id) {
        done = run("UPDATE kept_replays SET whole = 0 WHERE id = $1", {*id});
    }
    return done;
}

Result<bool> KeptReplays::delete_a_dropped_piece() {
    std::int64_t id = 0;
    const Result<bool> found = database_.read_for<bool>([&](Connection& sql) {
        return sql.fetch("SELECT id FROM kept_replays WHERE whole = 0 LIMIT 1", {}, id);
    });
    if (!found || !*found) {
        return found;
    }
    return database_.write_for<bool>([&](Connection& sql) {
        // Another node may have deleted it, and given its id to a new one.
        if (!sql.exists("SELECT 1 FROM kept_replays WHERE id = $1 AND whole = 0", {id})) {
            return true;
        }
        sql.run("DELETE FROM replay_pieces WHERE replay = $1 "
                "AND piece = (SELECT MAX(piece) FROM replay_pieces WHERE replay = $1)",
                {id});
        sql.run("DELETE FROM kept_replays WHERE id = $1 "
                "AND NOT EXISTS (SELECT 1 FROM replay_pieces WHERE replay = $1)",
                {id});
        return true;
    });
}

} // namespace chalkade::store
