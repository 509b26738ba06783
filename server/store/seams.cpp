#include "server/store/seams.hpp"

#include "server/host/records.hpp"
#include "server/store/sql.hpp"

namespace chalkade::store {
namespace {

struct OpenMatch {
    std::string room;
    std::string game;
    std::uint32_t parts = 0;
    CheckpointRecord checkpoint;
};

const std::string select_open_matches =
    "SELECT r.id, r.game, (SELECT MAX(part) + 1 FROM journal j WHERE j.room = c.room "
    "AND j.match_number = c.match_number), c.match_number, c.next_part, c.save "
    "FROM rooms r JOIN checkpoints c ON c.room = r.id "
    "WHERE r.state <> 'ended' AND r.kind <> 'rehearsal' AND c.match_number IN "
    "(SELECT match_number FROM places WHERE room = r.id "
    "AND step = (SELECT MAX(step) FROM steps WHERE room = r.id))";

} // namespace

void note_seams(Connection& sql, const OfOtherRules& of_other_rules, const std::string& room) {
    sql.each(
        select_open_matches + (room.empty() ? "" : " AND r.id = $1"), {room}, [&](SqlRow& row) {
            OpenMatch open;
            CheckpointRecord& last = open.checkpoint;
            row.read(open.room, open.game, open.parts, last.match, last.next_part, last.save);
            if (open.parts > 0 && of_other_rules(open.game, last.save)) {
                sql.send("INSERT INTO seams (room, match_number, first_part, next_part, save) "
                         "VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
                         {open.room, last.match, open.parts, last.next_part, last.save});
            } else {
                // An upgrade that was undone before the match went on left no seam after all.
                sql.send("DELETE FROM seams WHERE room = $1 AND match_number = $2 AND save = $3",
                         {open.room, last.match, last.save});
            }
        });
}

} // namespace chalkade::store
