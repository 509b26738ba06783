#pragma once

#include "common/core/result.hpp"
#include "common/core/time.hpp"
#include "common/questions/attempt.hpp"
#include "server/host/records.hpp"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

/// The queries that reports are made from. Call them within one `Database::read`, so that all of a
/// report's figures come from the same moment. Only `reported_room` and `reported_class` check the
/// teacher.
namespace chalkade::store {

class Connection;

struct ReportedStep {
    std::uint32_t number = 0;
    std::string game;
    std::string bank_id;
    std::string bank_revision;
    std::string bank_title;
    UnixMillis started_at = 0;
};

/// An erased pupil's has no id and no name.
struct ReportedSeat {
    std::uint32_t number = 0;
    std::string pupil_id;
    std::string name;
};

struct ReportedRoom {
    std::string id;
    std::string code;
    std::string kind;
    std::string state;
    std::string class_id;
    UnixMillis created_at = 0;
    UnixMillis deadline = 0;
    /// Both by number.
    std::vector<ReportedStep> steps;
    std::vector<ReportedSeat> seats;
};

struct ReportedClass {
    struct Pupil {
        std::string id;
        std::string name;
    };

    std::string id;
    std::string name;
    std::vector<Pupil> pupils;
};

/// Both fail, with `no_such_room` or `no_such_class`, also for another teacher's.
Result<ReportedRoom> reported_room(Connection& sql, std::int64_t teacher, const std::string& id);
Result<ReportedClass> reported_class(Connection& sql, std::int64_t teacher, const std::string& id);

/// The lessons and homework that opened at or after `from` and before `to`, oldest first.
std::vector<ReportedRoom> reported_rooms(Connection& sql, const std::string& class_id,
                                         UnixMillis from, UnixMillis to);

/// What reports count of the try that opened a question. One index holds all of it.
struct OpeningTry {
    std::uint32_t seat = 0;
    std::uint32_t command = 0;
    std::uint32_t step = 0;
    /// None for a task of the game's own.
    std::optional<std::uint32_t> question_index;
    std::uint64_t revision = 0;
    bool correct = false;
    bool retry = false;
    bool voided = false;
    std::string category;
    std::string skill;
    std::string misconception;
};

/// Every first try and the first try of every retry, by seat and then oldest first. A game's task
/// that a pupil meets again is left out.
void each_opening_try(Connection& sql, const std::string& room,
                      const std::function<void(const OpeningTry&)>& visit);

/// Names one attempt. It borrows the room.
struct TryKey {
    const ReportedRoom* room = nullptr;
    std::uint32_t seat = 0;
    std::uint32_t command = 0;
};

std::string answer_of(Connection& sql, const TryKey& key);

/// That attempt and the later tries at the same asking. They have their cards, but no plots.
std::vector<Attempt> asking_from(Connection& sql, const TryKey& key);

/// Without their stats.
std::vector<OutcomeRecord> runs_in(Connection& sql, const std::string& room);
std::map<std::string, std::int64_t> stats_of(Connection& sql, const std::string& room,
                                             const OutcomeRecord& run);

} // namespace chalkade::store
