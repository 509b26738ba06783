#pragma once

#include "common/core/result.hpp"
#include "server/host/records.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace chalkade::store {

class Connection;
class Database;

struct RoomListing {
    std::string id;
    std::string code;
    std::string game;
    std::string bank_id;
    std::string bank_title;
    std::string state;
    UnixMillis created_at = 0;
    /// Without those who have been erased.
    std::size_t pupils = 0;
    std::size_t attempts = 0;
    std::string kind;
    /// All three can be empty.
    std::string class_id;
    std::string class_name;
    std::string lesson_id;
    /// 0 unless it is homework.
    UnixMillis deadline = 0;
    /// Why it couldn't be restored, or empty.
    std::string set_aside;
};

struct PupilAttempt {
    std::string pupil_id;
    std::string pupil;
    /// Without its card.
    Attempt attempt;
    bool voided = false;
};

/// What rooms have stored, read without the host. Every call blocks, and is safe on any thread.
/// Those that name a room fail with `no_such_room`, also for another teacher's.
class Results {
public:
    explicit Results(Database& database) : database_(database) {}

    /// Newest first.
    Result<std::vector<RoomListing>> rooms_of(std::int64_t teacher);
    Result<RoomListing> room(std::int64_t teacher, const std::string& id);

    /// Oldest first.
    Result<void> each_attempt(std::int64_t teacher, const std::string& id,
                              const std::function<void(const PupilAttempt&)>& visit);
    /// By seat, game and run.
    Result<std::vector<OutcomeRecord>> outcomes(std::int64_t teacher, const std::string& id);

private:
    Database& database_;
};

/// As `Results::each_attempt`, within a read that has checked the teacher. It can keep to one seat.
void each_attempt_in(Connection& sql, const std::string& room, std::optional<std::uint32_t> seat,
                     const std::function<void(const PupilAttempt&)>& visit);

} // namespace chalkade::store
