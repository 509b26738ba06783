#include "server/store/stored_rooms.hpp"

#include "common/questions/stored_plot.hpp"
#include "server/store/banks.hpp"
#include "server/store/database.hpp"

namespace chalkade::store {
namespace {

Result<void> write_room(Connection& sql, const RoomRecord& room, std::uint64_t ownership) {
    std::uint64_t held = RoomWrite::new_room;
    sql.fetch("SELECT ownership FROM rooms WHERE id = $1", {room.id}, held);
    if (held != ownership) {
        return Error{"ownership_lost", "The room has since been opened elsewhere."};
    }
    // Most writes change only the save, and then the table's indexes needn't be written again.
    if (sql.run("UPDATE rooms SET save = $7 WHERE id = $1 AND code = $2 AND game = $3 "
                "AND bank_id = $4 AND bank_revision = $5 AND state = $6",
                {room.id, room.code, room.game, room.bank_id, room.bank_revision,
                 state_name(room.state), room.save}) > 0) {
        return {};
    }
    if (room.state != RoomState::ended &&
        sql.exists("SELECT 1 FROM rooms WHERE code = $1 AND state <> 'ended' AND id <> $2",
                   {room.code, room.id})) {
        return Error{"code_taken", "Another room has this code."};
    }
    sql.run("INSERT INTO rooms (id, code, teacher, game, bank_id, bank_revision, state, "
            "created_at, ownership, save) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10) "
            "ON CONFLICT (id) DO UPDATE SET code = $2, game = $4, bank_id = $5, "
            "bank_revision = $6, state = $7, save = $10",
            {room.id, room.code, room.teacher, room.game, room.bank_id, room.bank_revision,
             state_name(room.state), room.created_at, ownership, room.save});
    return {};
}

void write_attempt(Connection& sql, const std::string& room, const Attempt& attempt) {
    const std::optional<std::int64_t> question_index = attempt.question_index;
    const Bytes plot = attempt.plot ? encode_plot(*attempt.plot) : Bytes();
    sql.run("INSERT INTO attempts (room, seat, command, game, run, question_index, revision, "
            "question, filled_values, category, skill, answer, expected, correct, try_number, ms, "
            "answered_at, misconception, assisted, plot) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, "
            "$9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20) ON CONFLICT DO NOTHING",
            {room,
             attempt.seat,
             attempt.command,
             attempt.game,
             attempt.run,
             question_index,
             attempt.revision,
             attempt.question,
             attempt.values,
             attempt.category,
             attempt.skill,
             attempt.answer,
             attempt.expected,
             attempt.correct,
             attempt.try_number,
             attempt.ms,
             attempt.at,
             attempt.misconception,
             attempt.assisted,
             plot});
}

void write_outcome(Connection& sql, const std::string& room, const OutcomeRecord& record) {
    const Outcome& outcome = record.outcome;
    const std::int64_t added = sql.run(
        "INSERT INTO outcomes (room, seat, game, run, level, finished, won, score, steps_done, "
        "steps, ended_at) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) "
        "ON CONFLICT DO NOTHING",
        {room, record.seat, record.game, outcome.run, outcome.level, outcome.finished, outcome.won,
         outcome.score, outcome.steps_done, outcome.steps, record.at});
    if (added == 0) {
        return;
    }
    for (const auto& [stat, amount] : outcome.stats) {
        sql.run("INSERT INTO outcome_stats (room, seat, game, run, stat, amount) "
                "VALUES ($1, $2, $3, $4, $5, $6)",
                {room, record.seat, record.game, outcome.run, stat, amount});
    }
}

Result<void> apply(Connection& sql, const RoomWrite& write) {
    if (Result<void> owned = write_room(sql, write.room, write.ownership); !owned) {
        return owned;
    }
    const std::string& room = write.room.id;
    for (const SeatRecord& seat : write.seats) {
        sql.run("INSERT INTO seats (room, seat, pupil_id, name, token_digest, save) "
                "VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (room, seat) "
                "DO UPDATE SET pupil_id = $3, name = $4, token_digest = $5, save = $6",
                {room, seat.number, seat.pupil_id, seat.name, seat.token_digest, seat.save});
    }
    for (const CheckpointRecord& checkpoint : write.checkpoints) {
        sql.run("INSERT INTO checkpoints (room, match_number, next_part, save) "
                "VALUES ($1, $2, $3, $4) "
                "ON CONFLICT (room, match_number) DO UPDATE SET next_part = $3, save = $4",
                {room, checkpoint.match, checkpoint.next_part, checkpoint.save});
    }
    for (const JournalPart& part : write.journal) {
        sql.run("INSERT INTO journal (room, match_number, part, entries) VALUES ($1, $2, $3, $4) "
                "ON CONFLICT (room, match_number, part) DO UPDATE SET entries = $4",
                {room, part.match, part.sequence, part.entries});
    }
    for (const Attempt& attempt : write.attempts) {
        write_attempt(sql, room, attempt);
    }
    for (const OutcomeRecord& outcome : write.outcomes) {
        write_outcome(sql, room, outcome);
    }
    return {};
}

void read_play(Connection& sql, RoomImage& image) {
    const std::string& room = image.room.id;
    sql.each("SELECT seat, pupil_id, name, token_digest, save FROM seats WHERE room = $1 "
             "ORDER BY seat",
             {room}, [&](SqlRow& row) {
                 SeatRecord& seat = image.seats.emplace_back();
                 row.read(seat.number, seat.pupil_id, seat.name, seat.token_digest, seat.save);
             });
    sql.each("SELECT match_number, next_part, save FROM checkpoints WHERE room = $1 "
             "ORDER BY match_number",
             {room}, [&](SqlRow& row) {
                 CheckpointRecord& checkpoint = image.checkpoints.emplace_back();
                 row.read(checkpoint.match, checkpoint.next_part, checkpoint.save);
             });
    sql.each("SELECT match_number, part, entries FROM journal "
             "LEFT JOIN checkpoints USING (room, match_number) "
             "WHERE room = $1 AND part >= COALESCE(next_part, 0) ORDER BY match_number, part",
             {room}, [&](SqlRow& row) {
                 JournalPart& part = image.journal.emplace_back();
                 row.read(part.match, part.sequence, part.entries);
             });
}

Result<std::optional<RoomImage>> take_room(Connection& sql, Banks& banks, const RoomKey& key) {
    RoomImage image;
    RoomRecord& room = image.room;
    std::string state;
    const std::string condition =
        key.by == RoomKey::By::id ? "id = $1" : "code = $1 AND state <> 'ended'";
    if (!sql.fetch("UPDATE rooms SET ownership = ownership + 1 WHERE " + condition +
                       " RETURNING ownership, id, code, teacher, game, bank_id, bank_revision, "
                       "state, created_at, save",
                   {key.value}, image.ownership, room.id, room.code, room.teacher, room.game,
                   room.bank_id, room.bank_revision, state, room.created_at, room.save)) {
        return std::optional<RoomImage>();
    }
    const std::optional<RoomState> known_state = parse_room_state(state);
    if (!known_state) {
        return Error{"room_damaged", "The stored room's state is unknown."};
    }
    room.state = *known_state;
    Result<std::shared_ptr<const Bank>> bank = banks.content(sql, room.bank_revision);
    if (!bank) {
        return Error{"room_damaged", bank.error().message};
    }
    image.bank = std::move(*bank);
    read_play(sql, image);
    return std::optional(std::move(image));
}

} // namespace

void StoredRooms::commit(std::shared_ptr<const RoomWrite> write, Committed done) {
    database_.submit(
        [write = std::move(write)](Connection& sql) { return apply(sql, *write); },
        // The callback is moved on, so that what it holds is also released on the host's thread.
        [post = post_, done = std::move(done)](Result<void> result) mutable {
            post([done = std::move(done), result = std::move(result)] { done(result); });
        });
}

void StoredRooms::load(RoomKey key, Loaded done) {
    using Image = Result<std::optional<RoomImage>>;
    const auto image = std::make_shared<Image>(std::optional<RoomImage>());
    database_.submit(
        [&banks = banks_, key = std::move(key), image](Connection& sql) -> Result<void> {
            *image = take_room(sql, banks, key);
            return *image ? Result<void>() : image->error();
        },
        [post = post_, done = std::move(done), image](const Result<void>& result) mutable {
            if (!result) {
                *image = result.error();
            }
            post([done = std::move(done), image] { done(std::move(*image)); });
        });
}

} // namespace chalkade::store
