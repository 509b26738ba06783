#include "server/store/room_facts.hpp"

#include "common/core/limits.hpp"
#include "server/secrets/secrets.hpp"
#include "server/store/database.hpp"
#include "server/store/own_rooms.hpp"

#include <fmt/core.h>

namespace chalkade::store {
namespace {

constexpr std::size_t key_bytes = 16;

Result<void> keep_link(Connection& sql, const std::string& room, const RoomFacts::Link& link,
                       bool replace) {
    if (replace) {
        sql.run("DELETE FROM passes WHERE room = $1 AND pupil = $2", {room, link.pupil_id});
    }
    std::size_t working = 0;
    sql.fetch("SELECT COUNT(*) FROM passes WHERE room = $1 AND pupil = $2", {room, link.pupil_id},
              working);
    if (working >= limits::links_per_pupil) {
        return Error{"too_many_links",
                     fmt::format("A pupil can have {} links to one homework. Replace the earlier "
                                 "ones to make more.",
                                 limits::links_per_pupil)};
    }
    sql.run("INSERT INTO passes (digest, room, pupil) VALUES ($1, $2, $3)",
            {secrets::digest(link.key), room, link.pupil_id});
    return {};
}

} // namespace

Result<void> RoomFacts::check_room(std::int64_t teacher, const std::string& id) {
    return database_.read([&](Connection& sql) { return require_room(sql, teacher, id); });
}

Result<bool> RoomFacts::class_has_sound(std::int64_t teacher, const std::string& id) {
    return database_.read_for<bool>([&](Connection& sql) -> Result<bool> {
        bool sound = false;
        if (!sql.fetch("SELECT sound FROM classes WHERE teacher = $1 AND id = $2", {teacher, id},
                       sound)) {
            return Error{"no_such_class", "There is no such class."};
        }
        return sound;
    });
}

Result<void> RoomFacts::check_lesson(std::int64_t teacher, const std::string& id) {
    return database_.read([&](Connection& sql) -> Result<void> {
        if (!sql.exists("SELECT 1 FROM lessons WHERE teacher = $1 AND id = $2", {teacher, id})) {
            return Error{"no_such_lesson", "There is no such lesson."};
        }
        return {};
    });
}

Result<void> RoomFacts::end_room(const std::string& id) {
    return database_.write([&](Connection& sql) {
        sql.run("UPDATE rooms SET state = 'ended', ownership = ownership + 1 WHERE id = $1", {id});
        return Result<void>();
    });
}

Result<bool> RoomFacts::was_asked(const std::string& room, std::uint64_t revision) {
    return database_.read_for<bool>([&](Connection& sql) {
        return sql.exists("SELECT 1 FROM attempts WHERE room = $1 AND revision = $2 LIMIT 1",
                          {room, revision});
    });
}

Result<std::map<std::uint32_t, RoomFacts::FirstTries>>
RoomFacts::void_tries(const std::string& room) {
    return database_.read_for<std::map<std::uint32_t, FirstTries>>([&](Connection& sql) {
        std::map<std::uint32_t, FirstTries> by_seat;
        sql.each("SELECT seat, COUNT(*), SUM(correct) FROM attempts "
                 "JOIN voided_questions USING (room, revision) "
                 "WHERE room = $1 AND try_number = 1 AND retry = 0 GROUP BY seat",
                 {room}, [&](SqlRow& row) {
                     std::uint32_t seat = 0;
                     row.read(seat);
                     row.read(by_seat[seat].tried, by_seat[seat].right);
                 });
        return by_seat;
    });
}

Result<std::vector<RoomFacts::Link>> RoomFacts::make_links(const std::string& room,
                                                           const std::string& pupil, bool replace) {
    return database_.write_for<std::vector<Link>>(
        [&](Connection& sql) -> Result<std::vector<Link>> {
            std::vector<Link> links;
            sql.each("SELECT pupils.id, name FROM pupils JOIN rooms USING (class) "
                     "WHERE rooms.id = $1 AND $2 IN ('', pupils.id) ORDER BY name_key",
                     {room, pupil}, [&](SqlRow& row) {
                         Link& link = links.emplace_back();
                         row.read(link.pupil_id, link.name);
                         link.key = secrets::random_hex(key_bytes);
                     });
            if (links.empty() && !pupil.empty()) {
                return Error{"no_such_pupil", "The class has no such pupil."};
            }
            for (const Link& link : links) {
                if (const Result<void> kept = keep_link(sql, room, link, replace); !kept) {
                    return kept.error();
                }
            }
            return links;
        });
}

} // namespace chalkade::store
