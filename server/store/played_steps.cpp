#include "server/store/played_steps.hpp"

#include "common/core/limits.hpp"
#include "server/store/banks.hpp"
#include "server/store/database.hpp"
#include "server/store/own_rooms.hpp"

#include <utility>

namespace chalkade::store {
namespace {

Result<void> check_seat(Connection& sql, const PupilInRoom& who) {
    if (Result<void> own = require_room(sql, who.teacher, who.room); !own) {
        return own;
    }
    // An erased pupil's seat has an empty id.
    if (who.pupil.empty() || !sql.exists("SELECT 1 FROM seats WHERE room = $1 AND pupil_id = $2",
                                         {who.room, who.pupil})) {
        return Error{"no_such_pupil", "That pupil hasn't been in this room."};
    }
    return {};
}

Error no_such_step() {
    return {"no_such_step", "That pupil didn't play that step."};
}

bool find_place(Connection& sql, const SeatInStep& where, StoredPlay& play) {
    play.step.number = play.place.step = where.step;
    play.place.seat = where.seat;
    return sql.fetch(
        "SELECT p.match_number, p.slot, t.game, t.bank_revision, t.setup, c.next_part, c.save "
        "FROM places p JOIN steps t ON t.room = p.room AND t.step = p.step "
        "JOIN checkpoints c ON c.room = p.room AND c.match_number = p.match_number "
        "WHERE p.room = $1 AND p.step = $2 AND p.seat = $3",
        {where.room, where.step, where.seat}, play.place.match, play.place.slot, play.step.game,
        play.step.bank_revision, play.step.setup, play.checkpoint.next_part, play.checkpoint.save);
}

void read_journal(Connection& sql, const std::string& room, StoredPlay& play) {
    const std::uint32_t match = play.place.match;
    std::size_t bytes = 0;
    sql.fetch("SELECT SUM(LENGTH(entries)) FROM journal WHERE room = $1 AND match_number = $2",
              {room, match}, bytes);
    play.too_long = bytes > limits::replay_bytes;
    if (play.too_long) {
        return;
    }
    sql.each("SELECT part, entries FROM journal WHERE room = $1 AND match_number = $2 "
             "ORDER BY part",
             {room, match}, [&](SqlRow& row) {
                 JournalPart& part = play.journal.emplace_back(JournalPart{match});
                 row.read(part.sequence, part.entries);
             });
}

void read_seams(Connection& sql, const std::string& room, StoredPlay& play) {
    sql.each("SELECT first_part, next_part, save FROM seams WHERE room = $1 AND match_number = $2 "
             "ORDER BY first_part",
             {room, play.place.match}, [&](SqlRow& row) {
                 Seam& seam = play.seams.emplace_back();
                 row.read(seam.first_part, seam.checkpoint.next_part, seam.checkpoint.save);
             });
}

void read_kept(Connection& sql, const SeatInStep& where, StoredPlay& play) {
    sql.each("SELECT first_part, end_part, rules, piece, content FROM kept_replays "
             "JOIN replay_pieces ON replay = id "
             "WHERE room = $1 AND seat = $2 AND step = $3 AND whole = 1 ORDER BY first_part, piece",
             {where.room, where.seat, where.step}, [&](SqlRow& row) {
                 KeptReplay read;
                 std::size_t piece = 0;
                 row.read(read.first_part, read.end_part, read.rules, piece, read.content);
                 if (piece == 0 || play.kept.empty()) {
                     play.kept.push_back(std::move(read));
                     return;
                 }
                 Bytes& content = play.kept.back().content;
                 content.insert(content.end(), read.content.begin(), read.content.end());
             });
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
        SeatInStep where{who.room, step};
        const bool placed =
            sql.fetch("SELECT seat FROM places JOIN seats USING (room, seat) "
                      "WHERE room = $1 AND pupil_id = $2 AND step = $3 ORDER BY seat DESC LIMIT 1",
                      {who.room, who.pupil, step}, where.seat);
        return placed ? load(sql, where) : no_such_step();
    });
}

Result<StoredPlay> PlayedSteps::load(const SeatInStep& where) {
    return database_.read_for<StoredPlay>([&](Connection& sql) { return load(sql, where); });
}

Result<StoredPlay> PlayedSteps::load(Connection& sql, const SeatInStep& where) {
    StoredPlay play;
    if (!find_place(sql, where, play)) {
        return no_such_step();
    }
    Result<std::shared_ptr<const Bank>> bank = banks_.content(sql, play.step.bank_revision);
    if (!bank) {
        return bank.error();
    }
    play.bank = *std::move(bank);
    read_journal(sql, where.room, play);
    read_attempts(sql, where.room, play);
    read_seams(sql, where.room, play);
    read_kept(sql, where, play);
    sql.fetch("SELECT save FROM rooms WHERE id = $1", {where.room}, play.room_save);
    return play;
}

} // namespace chalkade::store
