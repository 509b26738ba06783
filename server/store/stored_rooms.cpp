#include "server/store/stored_rooms.hpp"

#include "server/store/banks.hpp"
#include "server/store/database.hpp"
#include "server/store/room_writes.hpp"

#include <map>

namespace chalkade::store {
namespace {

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

Roster read_roster(Connection& sql, const std::string& class_id, const std::string& room) {
    Roster roster;
    bool pictures = false;
    bool read_aloud = false;
    if (!sql.fetch("SELECT name, language, pictures, read_aloud FROM classes WHERE id = $1",
                   {class_id}, roster.title, roster.language, pictures, read_aloud)) {
        return roster;
    }
    std::map<std::string, std::vector<std::string>> passes;
    sql.each("SELECT pupil, digest FROM passes WHERE room = $1", {room}, [&](SqlRow& row) {
        std::string pupil;
        row.read(pupil);
        row.read(passes[pupil].emplace_back());
    });
    sql.each("SELECT id, name, picture, read_aloud, no_clock, large_text FROM pupils "
             "WHERE class = $1 ORDER BY name_key",
             {class_id}, [&](SqlRow& row) {
                 Roster::Pupil& pupil = roster.pupils.emplace_back();
                 Supports& supports = pupil.supports;
                 row.read(pupil.id, pupil.name, pupil.picture, supports.read_aloud,
                          supports.no_clock, supports.large_text);
                 pupil.picture = pictures ? pupil.picture : "";
                 supports.read_aloud = supports.read_aloud || read_aloud;
                 pupil.pass_digests = std::move(passes[pupil.id]);
             });
    return roster;
}

void read_lesson(Connection& sql, RoomImage& image) {
    RoomRecord& room = image.room;
    sql.each("SELECT code FROM former_codes WHERE room = $1", {room.id},
             [&](SqlRow& row) { row.read(room.former_codes.emplace_back()); });
    sql.each("SELECT revision FROM voided_questions WHERE room = $1", {room.id}, [&](SqlRow& row) {
        std::uint64_t revision = 0;
        row.read(revision);
        image.voided.insert(revision);
    });
    image.roster = read_roster(sql, room.class_id, room.id);
}

Result<std::optional<RoomImage>> take_room(Connection& sql, Banks& banks, const RoomKey& key,
                                           const std::string& node,
                                           const StoredRooms::Terms& terms) {
    RoomImage image;
    RoomRecord& room = image.room;
    room.id = key.by == RoomKey::By::id ? key.value : room_with_code(sql, key.value);
    if (!room.id.empty() && terms.may_take && !terms.may_take(key, room.id)) {
        return room_elsewhere();
    }
    std::string state;
    std::string kind;
    if (!sql.fetch("UPDATE rooms SET ownership = ownership + 1, node = $2, set_aside = '' "
                   "WHERE id = $1 AND (node = $2 OR node NOT IN (SELECT id FROM nodes)) "
                   "RETURNING ownership, code, teacher, game, bank_id, bank_revision, state, "
                   "created_at, save, kind, class, lesson, deadline",
                   {room.id, node}, image.ownership, room.code, room.teacher, room.game,
                   room.bank_id, room.bank_revision, state, room.created_at, room.save, kind,
                   room.class_id, room.lesson_id, room.deadline)) {
        if (sql.exists("SELECT 1 FROM rooms WHERE id = $1", {room.id})) {
            return room_elsewhere();
        }
        return std::optional<RoomImage>();
    }
    if (terms.of_other_rules) {
        note_seams(sql, terms.of_other_rules, room.id);
    }
    for (const RoomKind known : {RoomKind::homework, RoomKind::rehearsal}) {
        room.kind = kind == kind_name(known) ? known : room.kind;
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
    read_lesson(sql, image);
    return std::optional(std::move(image));
}

} // namespace

Error room_elsewhere() {
    return {"room_elsewhere", "The room is in another part of the server. Try again."};
}

StoredRooms::StoredRooms(Database& database, Banks& banks, Post post, Terms terms)
    : writer_(database.room_writer(terms.writer)), node_(database.node()), banks_(banks),
      post_(std::move(post)), terms_(std::move(terms)) {}

void StoredRooms::commit(std::shared_ptr<const RoomWrite> write, Committed done) {
    writer_.submit_in_burst(
        [write = std::move(write), &node = node_](Connection& sql) {
            return apply_write(sql, *write, node);
        },
        // The callback is moved on, so that what it holds is also released on the host's thread.
        [post = post_, done = std::move(done)](Result<void> result) mutable {
            post([done = std::move(done), result = std::move(result)] { done(result); });
        });
}

template <typename Value>
void StoredRooms::fetch(std::function<Result<Value>(Connection&)> work,
                        std::function<void(Result<Value>)> done) {
    const auto value = std::make_shared<Result<Value>>(Value());
    writer_.submit(
        [work = std::move(work), value](Connection& sql) -> Result<void> {
            *value = work(sql);
            return *value ? Result<void>() : value->error();
        },
        [post = post_, done = std::move(done), value](const Result<void>& result) mutable {
            if (!result) {
                *value = result.error();
            }
            post([done = std::move(done), value] { done(std::move(*value)); });
        });
}

void StoredRooms::load(RoomKey key, Loaded done) {
    fetch<std::optional<RoomImage>>(
        [&banks = banks_, key = std::move(key), &node = node_, terms = terms_](Connection& sql) {
            return take_room(sql, banks, key, node, terms);
        },
        std::move(done));
}

void StoredRooms::set_aside(std::string room_id, std::string reason) {
    writer_.submit(
        [room_id = std::move(room_id), reason = std::move(reason)](Connection& sql) {
            sql.run("UPDATE rooms SET set_aside = $2 WHERE id = $1", {room_id, reason});
            return Result<void>();
        },
        // The next try at the room notes it again.
        [](const Result<void>& /*noted*/) {});
}

void StoredRooms::load_roster(std::string class_id, std::string room_id, RosterLoaded done) {
    fetch<Roster>([class_id = std::move(class_id), room_id = std::move(room_id)](
                      Connection& sql) { return read_roster(sql, class_id, room_id); },
                  std::move(done));
}

void StoredRooms::load_progress(std::string pupil_id, ProgressLoaded done) {
    fetch<std::vector<ProgressRecord>>(
        [pupil_id = std::move(pupil_id)](Connection& sql) {
            std::vector<ProgressRecord> parts;
            sql.each("SELECT pupil, part, content FROM progress WHERE pupil = $1", {pupil_id},
                     [&](SqlRow& row) {
                         ProgressRecord& part = parts.emplace_back();
                         row.read(part.pupil_id, part.part, part.content);
                     });
            return parts;
        },
        std::move(done));
}

Result<std::vector<LiveRoom>> live_rooms(Database& database) {
    return database.read_for<std::vector<LiveRoom>>([](Connection& sql) {
        std::vector<LiveRoom> rooms;
        sql.each("SELECT id, code FROM rooms WHERE state <> 'ended' ORDER BY created_at DESC", {},
                 [&](SqlRow& row) {
                     LiveRoom& room = rooms.emplace_back();
                     row.read(room.id, room.codes.emplace_back());
                 });
        for (LiveRoom& room : rooms) {
            sql.each("SELECT code FROM former_codes WHERE room = $1", {room.id},
                     [&](SqlRow& row) { row.read(room.codes.emplace_back()); });
        }
        return rooms;
    });
}

} // namespace chalkade::store
