#include "server/store/erasure.hpp"

#include "server/store/accounts.hpp"
#include "server/store/classes.hpp"
#include "server/store/database.hpp"
#include "server/store/own_rooms.hpp"

#include <fmt/core.h>

#include <array>

namespace chalkade::store {
namespace {

constexpr Millis rehearsal_lifetime = day;

/// Those that hold rows by room and seat, each before any that it refers to. A place takes its
/// kept replays with it.
constexpr std::array seat_tables = {"outcome_stats", "outcomes", "attempts", "places"};

RoomIds rooms_where(Connection& sql, const std::string& condition, SqlValues values) {
    RoomIds ids;
    sql.each("SELECT id FROM rooms WHERE " + condition, values,
             [&](SqlRow& row) { row.read(ids.emplace_back()); });
    return ids;
}

/// `$1` is the time: homework that nobody has opened since its deadline isn't yet stored as ended.
std::string open_and(const char* condition) {
    return std::string("state <> 'ended' AND (deadline = 0 OR deadline > $1) AND ") + condition;
}

void note_erasure(Connection& sql) {
    sql.run("UPDATE school SET erasures = erasures + 1");
}

/// Waits for a write of the room that is under way, and refuses its holder's later ones.
void shut_out_holder(Connection& sql, const std::string& room) {
    sql.send("UPDATE rooms SET ownership = ownership + 1 WHERE id = $1", {room});
}

void delete_room_rows(Connection& sql, const std::string& room) {
    shut_out_holder(sql, room);
    // What a pupil was asked and missed goes with the last room that they played in.
    sql.run("DELETE FROM progress WHERE pupil IN (SELECT pupil_id FROM seats WHERE room = $1) "
            "AND NOT EXISTS (SELECT 1 FROM seats WHERE pupil_id = pupil AND seats.room <> $1)",
            {room});
    for (const char* table : seat_tables) {
        sql.run(fmt::format("DELETE FROM {} WHERE room = $1", table), {room});
    }
    for (const char* table : {"seats", "journal", "checkpoints"}) {
        sql.run(fmt::format("DELETE FROM {} WHERE room = $1", table), {room});
    }
    sql.run("DELETE FROM rooms WHERE id = $1", {room});
}

void delete_pupil_rows(Connection& sql, const std::string& pupil) {
    for (const char* table : seat_tables) {
        sql.run(fmt::format("DELETE FROM {} WHERE (room, seat) IN "
                            "(SELECT room, seat FROM seats WHERE pupil_id = $1)",
                            table),
                {pupil});
    }
    sql.run("UPDATE seats SET pupil_id = '', name = '', token_digest = '', save = $2 "
            "WHERE pupil_id = $1",
            {pupil, Bytes()});
    sql.run("DELETE FROM pupils WHERE id = $1", {pupil});
}

std::optional<std::int64_t> read_retention(Connection& sql) {
    std::optional<std::int64_t> days;
    sql.fetch("SELECT retention_days FROM school", {}, days);
    return days;
}

RoomIds rooms_past_retention(Connection& sql, UnixMillis now) {
    const std::optional<std::int64_t> days = read_retention(sql);
    if (!days) {
        return {};
    }
    // In whole days of UTC, so that the file is rewritten once a night and not in every lesson.
    const UnixMillis cutoff = (now / day - *days) * day;
    return rooms_where(
        sql,
        "created_at < $1 AND deadline < $1 "
        "AND NOT EXISTS (SELECT 1 FROM steps WHERE room = rooms.id AND started_at >= $1) "
        "AND NOT EXISTS (SELECT 1 FROM attempts WHERE room = rooms.id AND answered_at >= $1)",
        {cutoff});
}

} // namespace

Result<RoomIds> Erasure::open_rooms_of(std::int64_t teacher, const std::string& pupil,
                                       UnixMillis now) {
    return database_.read_for<RoomIds>([&](Connection& sql) {
        return rooms_where(
            sql, open_and("teacher = $2 AND id IN (SELECT room FROM seats WHERE pupil_id = $3)"),
            {now, teacher, pupil});
    });
}

Result<std::string> Erasure::erase_pupil(std::int64_t teacher, const std::string& id) {
    std::string class_id;
    RoomIds touched;
    const Result<void> erased = database_.write([&](Connection& sql) -> Result<void> {
        if (Result<void> own = require_pupil(sql, teacher, id); !own) {
            return own;
        }
        sql.fetch("SELECT class FROM pupils WHERE id = $1", {id}, class_id);
        // A live room of their class may be about to write a seat that they have just taken.
        touched = rooms_where(sql,
                              "id IN (SELECT room FROM seats WHERE pupil_id = $1) "
                              "OR (class = $2 AND class <> '' AND state <> 'ended')",
                              {id, class_id});
        for (const std::string& room : touched) {
            shut_out_holder(sql, room);
        }
        delete_pupil_rows(sql, id);
        note_erasure(sql);
        return {};
    });
    if (!erased) {
        return erased.error();
    }
    drop_rooms_(touched);
    return class_id;
}

Result<void> Erasure::delete_room(std::int64_t teacher, const std::string& id, UnixMillis now) {
    const auto choose = [&](Connection& sql) -> Result<RoomIds> {
        if (const Result<void> own = require_room(sql, teacher, id); !own) {
            return own.error();
        }
        if (!rooms_where(sql, open_and("id = $2"), {now, id}).empty()) {
            return Error{"wrong_state", "The room is still open. End it, and then delete it."};
        }
        return RoomIds{id};
    };
    const Result<std::size_t> deleted = delete_rooms(choose, note_erasure);
    return deleted ? Result<void>() : deleted.error();
}

Result<void> Erasure::delete_class(std::int64_t teacher, const std::string& id, UnixMillis now) {
    const auto choose = [&](Connection& sql) -> Result<RoomIds> {
        if (const Result<void> own = require_class(sql, teacher, id); !own) {
            return own.error();
        }
        if (!rooms_where(sql, open_and("class = $2"), {now, id}).empty()) {
            return Error{"wrong_state", "The class has a room or homework that is still open. "
                                        "End it, and then delete the class."};
        }
        return rooms_where(sql, "class = $1", {id});
    };
    const Result<std::size_t> deleted = delete_rooms(choose, [&](Connection& sql) {
        sql.run("DELETE FROM pupils WHERE class = $1", {id});
        sql.run("DELETE FROM classes WHERE id = $1", {id});
        note_erasure(sql);
    });
    return deleted ? Result<void>() : deleted.error();
}

/// `finish` runs in the same transaction.
Result<std::size_t> Erasure::delete_rooms(const Choice& choose, const Ending& finish) {
    const Result<RoomIds> deleted = database_.write_for<RoomIds>([&](Connection& sql) {
        Result<RoomIds> ids = choose(sql);
        if (ids) {
            for (const std::string& id : *ids) {
                delete_room_rows(sql, id);
            }
            finish(sql);
        }
        return ids;
    });
    if (!deleted) {
        return deleted.error();
    }
    drop_rooms_(*deleted);
    return deleted->size();
}

Result<void> Erasure::scrub() {
    std::int64_t erasures = 0;
    const Result<bool> due = database_.read_for<bool>([&](Connection& sql) {
        return sql.fetch("SELECT erasures FROM school WHERE scrubbed < erasures", {}, erasures);
    });
    if (!due || !*due) {
        return due ? Result<void>() : due.error();
    }
    if (const Result<void> scrubbed = database_.scrub(); !scrubbed) {
        return Error{"storage_failed",
                     "The data is deleted, but may still be in the file's bytes. The server tries "
                     "again every hour. " +
                         scrubbed.error().message};
    }
    return database_.write([&](Connection& sql) {
        sql.run("UPDATE school SET scrubbed = $1 WHERE scrubbed < $1", {erasures});
        return Result<void>();
    });
}

Result<std::optional<std::int64_t>> Erasure::retention_days() {
    return database_.read_for<std::optional<std::int64_t>>(read_retention);
}

Result<void> Erasure::set_retention_days(std::optional<std::int64_t> days) {
    if (days && (*days < least_retention_days || *days > most_retention_days)) {
        return Error{"bad_retention", fmt::format("A retention period is {} to {} days.",
                                                  least_retention_days, most_retention_days)};
    }
    return database_.write([&](Connection& sql) {
        sql.run("UPDATE school SET retention_days = $1", {days});
        return Result<void>();
    });
}

Result<std::size_t> Erasure::sweep(UnixMillis now) {
    const Result<std::size_t> rehearsals = delete_rooms(
        [&](Connection& sql) {
            return rooms_where(sql, "kind = 'rehearsal' AND created_at < $1",
                               {now - rehearsal_lifetime});
        },
        [&](Connection& sql) {
            sql.run("DELETE FROM projector_tokens WHERE expires_at <= $1", {now});
        });
    if (!rehearsals) {
        return rehearsals.error();
    }
    RoomIds old;
    const Result<std::size_t> rooms =
        delete_rooms([&](Connection& sql) { return old = rooms_past_retention(sql, now); },
                     [&](Connection& sql) {
                         if (!old.empty()) {
                             note_erasure(sql);
                         }
                     });
    if (const Result<void> scrubbed = rooms ? scrub() : rooms.error(); !scrubbed) {
        return scrubbed.error();
    }
    return *rehearsals + *rooms;
}

} // namespace chalkade::store
