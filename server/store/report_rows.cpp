#include "server/store/report_rows.hpp"

#include "server/store/own_rooms.hpp"
#include "server/store/sql.hpp"

#include <set>
#include <utility>

namespace chalkade::store {
namespace {

void add_steps_and_seats(Connection& sql, ReportedRoom& room) {
    sql.each("SELECT step, game, bank_id, bank_revision, title, started_at FROM steps "
             "JOIN bank_revisions ON revision = bank_revision WHERE room = $1 ORDER BY step",
             {room.id}, [&](SqlRow& row) {
                 ReportedStep& step = room.steps.emplace_back();
                 row.read(step.number, step.game, step.bank_id, step.bank_revision, step.bank_title,
                          step.started_at);
             });
    sql.each("SELECT seat, pupil_id, name FROM seats WHERE room = $1 ORDER BY seat", {room.id},
             [&](SqlRow& row) {
                 ReportedSeat& seat = room.seats.emplace_back();
                 row.read(seat.number, seat.pupil_id, seat.name);
             });
}

std::vector<ReportedRoom> rooms_where(Connection& sql, const std::string& condition,
                                      SqlValues values) {
    std::vector<ReportedRoom> rooms;
    sql.each("SELECT id, code, kind, state, class, created_at, deadline FROM rooms WHERE " +
                 condition,
             values, [&](SqlRow& row) {
                 ReportedRoom& room = rooms.emplace_back();
                 row.read(room.id, room.code, room.kind, room.state, room.class_id, room.created_at,
                          room.deadline);
                 add_steps_and_seats(sql, room);
             });
    return rooms;
}

std::set<std::uint64_t> voided_in(Connection& sql, const std::string& room) {
    std::set<std::uint64_t> voided;
    sql.each("SELECT revision FROM voided_questions WHERE room = $1", {room}, [&](SqlRow& row) {
        std::uint64_t revision = 0;
        row.read(revision);
        voided.insert(revision);
    });
    return voided;
}

} // namespace

Result<ReportedRoom> reported_room(Connection& sql, std::int64_t teacher, const std::string& id) {
    std::vector<ReportedRoom> rooms = rooms_where(sql, "teacher = $1 AND id = $2", {teacher, id});
    if (rooms.empty()) {
        return no_such_room();
    }
    return std::move(rooms.front());
}

Result<ReportedClass> reported_class(Connection& sql, std::int64_t teacher, const std::string& id) {
    ReportedClass found{.id = id};
    if (!sql.fetch("SELECT name FROM classes WHERE teacher = $1 AND id = $2", {teacher, id},
                   found.name)) {
        return Error{"no_such_class", "There is no such class."};
    }
    sql.each("SELECT id, name FROM pupils WHERE class = $1 ORDER BY name_key", {id},
             [&](SqlRow& row) {
                 ReportedClass::Pupil& pupil = found.pupils.emplace_back();
                 row.read(pupil.id, pupil.name);
             });
    return found;
}

std::vector<ReportedRoom> reported_rooms(Connection& sql, const std::string& class_id,
                                         UnixMillis from, UnixMillis to) {
    return rooms_where(sql,
                       "class = $1 AND kind <> 'rehearsal' AND created_at >= $2 AND "
                       "created_at < $3 ORDER BY created_at, id",
                       {class_id, from, to});
}

void each_opening_try(Connection& sql, const std::string& room,
                      const std::function<void(const OpeningTry&)>& visit) {
    const std::set<std::uint64_t> voided = voided_in(sql, room);
    std::set<std::pair<std::uint32_t, std::uint64_t>> tasks_met;
    OpeningTry one;
    sql.each("SELECT seat, command, step, question_index, revision, correct, retry, category, "
             "skill, misconception FROM attempts WHERE room = $1 AND try_number = 1 "
             "ORDER BY seat, command",
             {room}, [&](SqlRow& row) {
                 row.read(one.seat, one.command, one.step, one.question_index, one.revision,
                          one.correct, one.retry, one.category, one.skill, one.misconception);
                 // A game's own task comes again unchanged when its level is replayed.
                 if (one.question_index || tasks_met.emplace(one.seat, one.revision).second) {
                     one.voided = voided.contains(one.revision);
                     visit(one);
                 }
             });
}

std::string answer_of(Connection& sql, const TryKey& key) {
    std::string answer;
    sql.fetch("SELECT answer FROM attempts WHERE room = $1 AND seat = $2 AND command = $3",
              {key.room->id, key.seat, key.command}, answer);
    return answer;
}

std::vector<Attempt> asking_from(Connection& sql, const TryKey& key) {
    std::vector<Attempt> tries;
    bool over = false;
    // No question has as many boards to try as the limit.
    sql.each("SELECT revision, try_number, question, answer, expected, correct, card FROM attempts "
             "WHERE room = $1 AND seat = $2 AND command >= $3 ORDER BY command LIMIT 12",
             {key.room->id, key.seat, key.command}, [&](SqlRow& row) {
                 Attempt attempt;
                 row.read(attempt.revision, attempt.try_number);
                 over = over || (!tries.empty() && (attempt.try_number == 1 ||
                                                    attempt.revision != tries.front().revision));
                 if (!over) {
                     row.read(attempt.question, attempt.answer, attempt.expected, attempt.correct,
                              attempt.card);
                     tries.push_back(std::move(attempt));
                 }
             });
    return tries;
}

std::vector<OutcomeRecord> runs_in(Connection& sql, const std::string& room) {
    std::vector<OutcomeRecord> runs;
    sql.each("SELECT seat, game, run, level, finished, won, score, steps_done, steps, ended_at, "
             "step FROM outcomes WHERE room = $1 ORDER BY seat, game, run",
             {room}, [&](SqlRow& row) {
                 OutcomeRecord& run = runs.emplace_back();
                 Outcome& outcome = run.outcome;
                 row.read(run.seat, run.game, outcome.run, outcome.level, outcome.finished,
                          outcome.won, outcome.score, outcome.steps_done, outcome.steps, run.at,
                          run.step);
             });
    return runs;
}

std::map<std::string, std::int64_t> stats_of(Connection& sql, const std::string& room,
                                             const OutcomeRecord& run) {
    std::map<std::string, std::int64_t> stats;
    sql.each("SELECT stat, amount FROM outcome_stats "
             "WHERE room = $1 AND seat = $2 AND game = $3 AND run = $4",
             {room, run.seat, run.game, run.outcome.run}, [&](SqlRow& row) {
                 std::string stat;
                 row.read(stat);
                 row.read(stats[stat]);
             });
    return stats;
}

} // namespace chalkade::store
