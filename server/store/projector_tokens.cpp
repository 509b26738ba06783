#include "server/store/projector_tokens.hpp"

#include "server/secrets/secrets.hpp"
#include "server/store/database.hpp"
#include "server/store/own_rooms.hpp"

namespace chalkade::store {
namespace {

constexpr std::size_t token_bytes = 16;

} // namespace

Result<std::string> ProjectorTokens::create(std::int64_t teacher, const std::string& room,
                                            UnixMillis now) {
    const std::string token = secrets::random_hex(token_bytes);
    return database_.write_for<std::string>([&](Connection& sql) -> Result<std::string> {
        if (const Result<void> owned = require_room(sql, teacher, room); !owned) {
            return owned.error();
        }
        sql.run("DELETE FROM projector_tokens WHERE expires_at <= $1", {now});
        sql.run("DELETE FROM projector_tokens WHERE room = $1 AND digest NOT IN (SELECT digest "
                "FROM projector_tokens WHERE room = $1 ORDER BY expires_at DESC LIMIT $2)",
                {room, most_per_room - 1});
        sql.run("INSERT INTO projector_tokens (digest, room, expires_at) VALUES ($1, $2, $3)",
                {secrets::digest(token), room, now + lifetime});
        return token;
    });
}

Result<void> ProjectorTokens::revoke(std::int64_t teacher, const std::string& room) {
    return database_.write([&](Connection& sql) {
        Result<void> owned = require_room(sql, teacher, room);
        if (owned) {
            sql.run("DELETE FROM projector_tokens WHERE room = $1", {room});
        }
        return owned;
    });
}

Result<ProjectedRoom> ProjectorTokens::find(std::string_view token, UnixMillis now) {
    return database_.read_for<ProjectedRoom>([&](Connection& sql) -> Result<ProjectedRoom> {
        ProjectedRoom room;
        if (!sql.fetch("SELECT id, teacher FROM projector_tokens JOIN rooms ON id = room "
                       "WHERE digest = $1 AND expires_at > $2",
                       {secrets::digest(token), now}, room.id, room.teacher)) {
            return Error{"bad_projector_token",
                         "This projector link is wrong, has expired or was withdrawn. Make a new "
                         "one in the teacher's console."};
        }
        return room;
    });
}

} // namespace chalkade::store
