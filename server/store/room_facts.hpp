#pragma once

#include "common/core/result.hpp"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace chalkade::store {

class Database;

/// What the routes of a live room read and write beside the host. Every call blocks.
class RoomFacts {
public:
    struct FirstTries {
        std::uint32_t tried = 0;
        std::uint32_t right = 0;
    };
    struct Link {
        std::string pupil_id;
        std::string name;
        std::string key;
    };

    explicit RoomFacts(Database& database) : database_(database) {}

    /// These three fail with `no_such_room`, `no_such_class` and `no_such_lesson`, also for another
    /// teacher's.
    Result<void> check_room(std::int64_t teacher, const std::string& id);
    /// Whether the class plays with sound.
    Result<bool> class_has_sound(std::int64_t teacher, const std::string& id);
    Result<void> check_lesson(std::int64_t teacher, const std::string& id);

    /// For a room that the host can't restore, and so can't end.
    Result<void> end_room(const std::string& id);

    Result<bool> was_asked(const std::string& room, std::uint64_t revision);
    /// The first tries at the room's void questions, by seat.
    Result<std::map<std::uint32_t, FirstTries>> void_tries(const std::string& room);

    /// A new personal link for the pupil, or with none named for each of the class. Only digests
    /// are kept. Fails with `no_such_pupil` or `too_many_links`.
    Result<std::vector<Link>> make_links(const std::string& room, const std::string& pupil,
                                         bool replace);

private:
    Database& database_;
};

} // namespace chalkade::store
