#include "server/store/results.hpp"

#include "common/questions/stored_plot.hpp"
#include "server/store/database.hpp"
#include "server/store/own_rooms.hpp"
#include "server/store/report_rows.hpp"

#include <limits>

namespace chalkade::store {
namespace {

const std::string select_listings =
    "SELECT id, code, game, bank_id, title, state, created_at, "
    "(SELECT COUNT(*) FROM seats WHERE room = id AND pupil_id <> ''), "
    "(SELECT COUNT(*) FROM attempts WHERE room = id), kind, class, "
    "(SELECT name FROM classes WHERE classes.id = class), lesson, deadline, set_aside "
    "FROM rooms JOIN bank_revisions ON revision = bank_revision ";

std::vector<RoomListing> listings_where(Connection& sql, const char* condition, SqlValues values) {
    std::vector<RoomListing> rooms;
    sql.each(select_listings + condition, values, [&](SqlRow& row) {
        RoomListing& room = rooms.emplace_back();
        row.read(room.id, room.code, room.game, room.bank_id, room.bank_title, room.state,
                 room.created_at, room.pupils, room.attempts, room.kind, room.class_id,
                 room.class_name, room.lesson_id, room.deadline, room.set_aside);
    });
    return rooms;
}

/// A picture that can't be read is no reason to withhold its attempt.
std::optional<Plot> plot_in(ByteView stored) {
    if (stored.empty()) {
        return std::nullopt;
    }
    const Result<Plot> plot = decode_plot(stored);
    return plot ? std::optional(*plot) : std::nullopt;
}

} // namespace

Result<std::vector<RoomListing>> Results::rooms_of(std::int64_t teacher) {
    return database_.read_for<std::vector<RoomListing>>([&](Connection& sql) {
        return listings_where(sql, "WHERE teacher = $1 ORDER BY created_at DESC, id", {teacher});
    });
}

Result<RoomListing> Results::room(std::int64_t teacher, const std::string& id) {
    return database_.read_for<RoomListing>([&](Connection& sql) -> Result<RoomListing> {
        const auto rooms = listings_where(sql, "WHERE teacher = $1 AND id = $2", {teacher, id});
        if (rooms.empty()) {
            return no_such_room();
        }
        return rooms.front();
    });
}

Result<void> Results::each_attempt(std::int64_t teacher, const std::string& id,
                                   const std::function<void(const PupilAttempt&)>& visit) {
    return database_.read([&](Connection& sql) -> Result<void> {
        if (!require_room(sql, teacher, id)) {
            return no_such_room();
        }
        each_attempt_in(sql, id, std::nullopt, visit);
        return {};
    });
}

Result<std::vector<OutcomeRecord>> Results::outcomes(std::int64_t teacher, const std::string& id) {
    using Records = std::vector<OutcomeRecord>;
    return database_.read_for<Records>([&](Connection& sql) -> Result<Records> {
        if (!require_room(sql, teacher, id)) {
            return no_such_room();
        }
        Records records = runs_in(sql, id);
        for (OutcomeRecord& record : records) {
            record.outcome.stats = stats_of(sql, id, record);
        }
        return records;
    });
}

void each_attempt_in(Connection& sql, const std::string& room, std::optional<std::uint32_t> seat,
                     const std::function<void(const PupilAttempt&)>& visit) {
    PupilAttempt entry;
    Attempt& attempt = entry.attempt;
    Bytes plot;
    sql.each("SELECT pupil_id, name, seat, command, game, run, question_index, revision, question, "
             "filled_values, category, skill, answer, expected, correct, try_number, ms, "
             "answered_at, misconception, assisted, plot, step, retry, "
             "revision IN (SELECT revision FROM voided_questions WHERE room = $1) "
             "FROM attempts JOIN seats USING (room, seat) "
             "WHERE room = $1 AND seat BETWEEN $2 AND $3 ORDER BY answered_at, seat, command",
             {room, seat.value_or(0), seat.value_or(std::numeric_limits<std::uint32_t>::max())},
             [&](SqlRow& row) {
                 row.read(entry.pupil_id, entry.pupil, attempt.seat, attempt.command, attempt.game,
                          attempt.run, attempt.question_index, attempt.revision, attempt.question,
                          attempt.values, attempt.category, attempt.skill, attempt.answer,
                          attempt.expected, attempt.correct, attempt.try_number, attempt.ms,
                          attempt.at, attempt.misconception, attempt.assisted, plot, attempt.step,
                          attempt.retry, entry.voided);
                 attempt.plot = plot_in(plot);
                 visit(entry);
             });
}

} // namespace chalkade::store
