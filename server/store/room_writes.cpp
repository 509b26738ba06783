#include "server/store/room_writes.hpp"

#include "common/questions/stored_plot.hpp"
#include "server/store/sql.hpp"

namespace chalkade::store {
namespace {

bool code_taken(Connection& sql, const RoomRecord& room) {
    const std::string holder = room_with_code(sql, room.code);
    return !holder.empty() && holder != room.id;
}

Result<void> write_room(Connection& sql, const RoomWrite& write, std::string_view node) {
    const RoomRecord& room = write.room;
    const std::uint64_t ownership = write.ownership;
    // Most writes change only the save, and then the table's indexes needn't be written again.
    if (sql.run("UPDATE rooms SET save = $7 WHERE id = $1 AND code = $2 AND game = $3 "
                "AND bank_id = $4 AND bank_revision = $5 AND state = $6 AND deadline = $8 "
                "AND ownership = $9",
                {room.id, room.code, room.game, room.bank_id, room.bank_revision,
                 state_name(room.state), room.save, room.deadline, ownership}) > 0) {
        return {};
    }
    // An update, so that the row is locked and nobody takes the room before this is committed.
    const bool held = sql.run("UPDATE rooms SET ownership = $2 WHERE id = $1 AND ownership = $2",
                              {room.id, ownership}) > 0;
    if (!held && (write.stored_before || ownership != RoomWrite::new_room ||
                  sql.exists("SELECT 1 FROM rooms WHERE id = $1", {room.id}))) {
        return Error{"ownership_lost", "The room has since been opened elsewhere."};
    }
    if (room.state != RoomState::ended && code_taken(sql, room)) {
        return Error{"code_taken", "Another room has this code."};
    }
    sql.send("INSERT INTO rooms (id, code, teacher, game, bank_id, bank_revision, state, "
             "created_at, ownership, save, kind, class, lesson, deadline, node) "
             "VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15) "
             "ON CONFLICT (id) DO UPDATE SET code = $2, game = $4, bank_id = $5, "
             "bank_revision = $6, state = $7, save = $10, deadline = $14",
             {room.id, room.code, room.teacher, room.game, room.bank_id, room.bank_revision,
              state_name(room.state), room.created_at, ownership, room.save, kind_name(room.kind),
              room.class_id, room.lesson_id, room.deadline, node});
    for (const std::string& code : room.former_codes) {
        sql.send("INSERT INTO former_codes (code, room) VALUES ($1, $2) ON CONFLICT DO NOTHING",
                 {code, room.id});
    }
    return {};
}

void write_seat(Connection& sql, const std::string& room, const SeatRecord& seat) {
    const SqlValues values{room,      seat.number,       seat.pupil_id,
                           seat.name, seat.token_digest, seat.save};
    // As with the room: setting the pupil, even to the same one, would write its index again.
    // PostgreSQL sees that by itself, and would need a round trip to tell how this went.
    if (sql.remote() || sql.run("UPDATE seats SET name = $4, token_digest = $5, save = $6 "
                                "WHERE room = $1 AND seat = $2 AND pupil_id = $3",
                                values) == 0) {
        sql.send("INSERT INTO seats (room, seat, pupil_id, name, token_digest, save) "
                 "VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (room, seat) "
                 "DO UPDATE SET pupil_id = $3, name = $4, token_digest = $5, save = $6",
                 values);
    }
}

void write_attempt(Connection& sql, const std::string& room, const Attempt& attempt) {
    const std::optional<std::int64_t> question_index = attempt.question_index;
    const Bytes plot = attempt.plot ? encode_plot(*attempt.plot) : Bytes();
    sql.send(
        "INSERT INTO attempts (room, seat, command, game, run, question_index, revision, "
        "question, filled_values, category, skill, answer, expected, correct, try_number, ms, "
        "answered_at, misconception, assisted, plot, step, retry, card) VALUES ($1, $2, $3, "
        "$4, $5, $6, $7, $8, "
        "$9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22, $23) ON CONFLICT "
        "DO NOTHING",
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
         plot,
         attempt.step,
         attempt.retry,
         attempt.card});
}

void write_outcome(Connection& sql, const std::string& room, const OutcomeRecord& record) {
    const Outcome& outcome = record.outcome;
    const std::int64_t added = sql.run(
        "INSERT INTO outcomes (room, seat, game, run, level, finished, won, score, steps_done, "
        "steps, ended_at, step) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12) "
        "ON CONFLICT DO NOTHING",
        {room, record.seat, record.game, outcome.run, outcome.level, outcome.finished, outcome.won,
         outcome.score, outcome.steps_done, outcome.steps, record.at, record.step});
    if (added == 0) {
        return;
    }
    for (const auto& [stat, amount] : outcome.stats) {
        sql.send("INSERT INTO outcome_stats (room, seat, game, run, stat, amount) "
                 "VALUES ($1, $2, $3, $4, $5, $6)",
                 {room, record.seat, record.game, outcome.run, stat, amount});
    }
}

void write_steps(Connection& sql, const RoomWrite& write) {
    const std::string& room = write.room.id;
    for (const StepRecord& step : write.steps) {
        sql.send("INSERT INTO steps (room, step, game, bank_id, bank_revision, setup, started_at) "
                 "VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (room, step) DO UPDATE SET "
                 "game = $3, bank_id = $4, bank_revision = $5, setup = $6, started_at = $7",
                 {room, step.number, step.game, step.bank_id, step.bank_revision, step.setup,
                  step.started_at});
    }
    for (const PlaceRecord& place : write.places) {
        sql.send("INSERT INTO places (room, step, seat, match_number, slot) "
                 "VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
                 {room, place.step, place.seat, place.match, place.slot});
    }
    if (write.voided) {
        sql.send("DELETE FROM voided_questions WHERE room = $1", {room});
        for (const std::uint64_t revision : *write.voided) {
            sql.send("INSERT INTO voided_questions (room, revision) VALUES ($1, $2)",
                     {room, revision});
        }
    }
}

void write_progress(Connection& sql, const RoomWrite& write) {
    const std::string& room = write.room.id;
    for (const std::string& pupil : write.progress_undone) {
        sql.send("UPDATE progress SET content = earlier WHERE pupil = $1 AND room = $2",
                 {pupil, room});
    }
    for (const ProgressRecord& part : write.progress) {
        sql.send("INSERT INTO progress (pupil, part, room, content, earlier) "
                 "SELECT id, $2, $3, $4, $5 FROM pupils WHERE id = $1 "
                 "ON CONFLICT (pupil, part) DO UPDATE SET room = $3, content = $4, earlier = "
                 "CASE WHEN progress.room = $3 THEN progress.earlier ELSE progress.content END",
                 {part.pupil_id, part.part, room, part.content, Bytes()});
    }
}

} // namespace

std::string room_with_code(Connection& sql, const std::string& code) {
    std::string id;
    sql.fetch("SELECT id FROM rooms WHERE code = $1 AND state <> 'ended' "
              "UNION ALL SELECT id FROM former_codes JOIN rooms ON id = room "
              "WHERE former_codes.code = $1 AND state <> 'ended'",
              {code}, id);
    return id;
}

Result<void> apply_write(Connection& sql, const RoomWrite& write, std::string_view node) {
    if (Result<void> owned = write_room(sql, write, node); !owned) {
        return owned;
    }
    const std::string& room = write.room.id;
    for (const SeatRecord& seat : write.seats) {
        write_seat(sql, room, seat);
    }
    for (const CheckpointRecord& checkpoint : write.checkpoints) {
        sql.send("INSERT INTO checkpoints (room, match_number, next_part, save) "
                 "VALUES ($1, $2, $3, $4) "
                 "ON CONFLICT (room, match_number) DO UPDATE SET next_part = $3, save = $4",
                 {room, checkpoint.match, checkpoint.next_part, checkpoint.save});
    }
    for (const JournalPart& part : write.journal) {
        sql.send("INSERT INTO journal (room, match_number, part, entries) VALUES ($1, $2, $3, $4) "
                 "ON CONFLICT (room, match_number, part) DO UPDATE SET entries = $4",
                 {room, part.match, part.sequence, part.entries});
    }
    for (const Attempt& attempt : write.attempts) {
        write_attempt(sql, room, attempt);
    }
    for (const OutcomeRecord& outcome : write.outcomes) {
        write_outcome(sql, room, outcome);
    }
    write_steps(sql, write);
    write_progress(sql, write);
    return {};
}

} // namespace chalkade::store
