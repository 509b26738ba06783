#include "server/store/played_steps.hpp"

#include "common/core/limits.hpp"
#include "server/store/banks.hpp"
#include "server/store/database.hpp"

#include <utility>

namespace chalkade::store {
namespace {

Result<void> check_seat(Connection& sql, const PupilInRoom& who) {
    if (!sql.exists("SELECT 1 FROM rooms WHERE id = $1 AND teacher = $2",
                    {who.room, who.teacher})) {
        return Error{"no_such_room", "There is no such room."};
    }
    // An erased pupil's seat has an empty id.
    if (who.pupil.empty() || !sql.exists("SELECT 1 FROM seats WHERE room = $1 AND pupil_id = $2",
                                         {who.room, who.pupil})) {
        return Error{"no_such_pupil", "That pupil hasn't been in this room."};
    }
    return {};
}

bool find_place(Connection& sql, const PupilInRoom& who, std::uint32_t step, StoredPlay& play) {
    play.step.number = play.place.step = step;
    return sql.fetch(
        "SELECT p.seat, p.match_number, p.slot, t.game, t.bank_revision, t.setup, c.next_part, "
        "c.save FROM places p JOIN seats s ON s.room = p.room AND s.seat = p.seat "
        "JOIN steps t ON t.room = p.room AND t.step = p.step "
        "JOIN checkpoints c ON c.room = p.room AND c.match_number = p.match_number "
        "WHERE p.room = $1 AND s.pupil_id = $2 AND p.step = $3 ORDER BY p.seat DESC LIMIT 1",
        {who.room, who.pupil, step}, play.place.seat, play.place.match, play.place.slot,
        play.step.game, play.step.bank_revision, play.step.setup, play.checkpoint.next_part,
        play.checkpoint.save);
}

Result<void> read_journal(Connection& sql, const std::string& room, StoredPlay& play) {
    const std::uint32_t match = play.place.match;
    std::size_t bytes = 0;
    sql.fetch("SELECT SUM(LENGTH(entries)) FROM journal WHERE room = $1 AND match_number = $2",
              {room, match}, bytes);
    if (bytes > limits::replay_bytes) {
        return replay_too_long();
    }
    sql.each("SELECT part, entries FROM journal WHERE room = $1 AND match_number = $2 "
             "ORDER BY part",
             {room, match}, [&](SqlRow& row) {
                 JournalPart& part = play.journal.emplace_back(JournalPart{match});
                 row.read(part.sequence, part.entries);
             });
    return {};
}

void read_attempts(Connection& sql, const std::string& room, StoredPlay& play) {
    sql.each("SELECT revision, try_number, correct, card FROM attempts "
             "WHERE room = $1 AND seat = $2 AND step = $3 AND LENGTH(card) > 0 ORDER BY command",
             {room, play.place.seat, play.place.step}, [&](SqlRow& row) {
                 Attempt& attempt = play.attempts.emplace_back();
                 row.read(attempt.revision, attempt.try_number, attempt.correct, attempt.card);
             });
}

} // namespace

Result<std::vector<PlayedStep>> PlayedSteps::list(const PupilInRoom& who) {
    using Steps = std::vector<PlayedStep>;
    return database_.read_for<Steps>([&](Connection& sql) -> Result<Steps> {
        if (const Result<void> seated = check_seat(sql, who); !seated) {
            return seated.error();
        }
        Steps steps;
        sql.each("SELECT t.step, t.game, b.title, t.started_at, (SELECT COUNT(*) FROM attempts a "
                 "WHERE a.room = t.room AND a.seat = p.seat AND a.step = t.step) "
                 "FROM (SELECT l.step, MAX(l.seat) AS seat FROM places l JOIN seats s "
                 "ON s.room = l.room AND s.seat = l.seat WHERE l.room = $1 AND s.pupil_id = $2 "
                 "GROUP BY l.step) p JOIN steps t ON t.room = $1 AND t.step = p.step "
                 "JOIN bank_revisions b ON b.revision = t.bank_revision ORDER BY t.step",
                 {who.room, who.pupil}, [&](SqlRow& row) {
                     PlayedStep& one = steps.emplace_back();
                     row.read(one.step, one.game, one.bank_title, one.started_at, one.attempts);
                 });
        return steps;
    });
}

Result<StoredPlay> PlayedSteps::load(const PupilInRoom& who, std::uint32_t step) {
    return database_.read_for<StoredPlay>([&](Connection& sql) -> Result<StoredPlay> {
        if (const Result<void> seated = check_seat(sql, who); !seated) {
            return seated.error();
        }
        StoredPlay play;
        if (!find_place(sql, who, step, play)) {
            return Error{"no_such_step", "That pupil didn't play that step."};
        }
        Result<std::shared_ptr<const Bank>> bank = banks_.content(sql, play.step.bank_revision);
        if (const Result<void> read = bank ? read_journal(sql, who.room, play) : bank.error();
            !read) {
            return read.error();
        }
        play.bank = *std::move(bank);
        read_attempts(sql, who.room, play);
        sql.fetch("SELECT save FROM rooms WHERE id = $1", {who.room}, play.room_save);
        return play;
    });
}

} // namespace chalkade::store
