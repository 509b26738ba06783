#pragma once

#include "common/core/result.hpp"
#include "common/core/time.hpp"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace chalkade::store {

class Connection;
class Database;

using RoomIds = std::vector<std::string>;

inline constexpr std::int64_t least_retention_days = 30;
inline constexpr std::int64_t most_retention_days = 3'650;

/// Deletes pupils' data for good. Each deletion is one transaction. Every call blocks, and is safe
/// on any thread but the host's.
class Erasure {
public:
    /// Makes the host forget these rooms, and waits until it has.
    using DropRooms = std::function<void(const RoomIds&)>;

    Erasure(Database& database, DropRooms drop_rooms)
        : database_(database), drop_rooms_(std::move(drop_rooms)) {}

    /// Those of the teacher's rooms that the pupil may be playing in now.
    Result<RoomIds> open_rooms_of(std::int64_t teacher, const std::string& pupil, UnixMillis now);
    /// Returns the id of their class, or nothing for an open room's pupil. Their seats stay, blank,
    /// since a room's matches count on them. Fails with `no_such_pupil`.
    Result<std::string> erase_pupil(std::int64_t teacher, const std::string& id);
    /// Fails with `no_such_room`, or `wrong_state` until it has ended.
    Result<void> delete_room(std::int64_t teacher, const std::string& id, UnixMillis now);
    /// With its pupils and its rooms. Fails with `no_such_class`, or `wrong_state` until all of its
    /// rooms have ended.
    Result<void> delete_class(std::int64_t teacher, const std::string& id, UnixMillis now);
    /// Call it after those three, to take what they deleted out of the file's bytes. If it fails or
    /// is never reached, the next sweep does it.
    Result<void> scrub();

    /// Nothing while rooms are kept for ever.
    Result<std::optional<std::int64_t>> retention_days();
    /// Fails with `bad_retention`.
    Result<void> set_retention_days(std::optional<std::int64_t> days);
    /// Deletes the rooms that nobody has played in for the retention period, rehearsals after a
    /// day, and expired projector tokens; then scrubs. Returns how many rooms went.
    Result<std::size_t> sweep(UnixMillis now);

private:
    using Choice = std::function<Result<RoomIds>(Connection&)>;
    using Ending = std::function<void(Connection&)>;

    Result<std::size_t> delete_rooms(const Choice& choose, const Ending& finish);

    Database& database_;
    DropRooms drop_rooms_;
};

} // namespace chalkade::store
