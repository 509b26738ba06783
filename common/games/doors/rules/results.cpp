#include "common/games/doors/rules/results.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace chalkade::doors {
namespace {

/// The first tries out of 15 at which each result level starts.
constexpr std::array<std::int32_t, 5> level_starts{0, 6, 9, 12, 15};

bool did_better(const SubjectResult& one, const SubjectResult& other) {
    return one.first_tries_right * other.asked > other.first_tries_right * one.asked;
}

} // namespace

std::int32_t door_count(const Run& run) {
    return static_cast<std::int32_t>(run.doors.size());
}

std::int32_t doors_marked(const Run& run, DoorMark mark) {
    return static_cast<std::int32_t>(
        std::count_if(run.doors.begin(), run.doors.end(),
                      [mark](const Door& door) { return door.mark == mark; }));
}

bool passed(const Run& run) {
    return run.completed && doors_marked(run, DoorMark::first_try) >= run.needed_to_pass;
}

std::int32_t result_level(const Run& run) {
    const std::int32_t right = doors_marked(run, DoorMark::first_try);
    return static_cast<std::int32_t>(
        std::count_if(level_starts.begin(), level_starts.end(), [&](std::int32_t start) {
            return right * doors_per_run >= start * door_count(run);
        }));
}

std::vector<SubjectResult> subject_results(const Run& run) {
    std::map<std::uint16_t, SubjectResult> by_subject;
    for (const Door& door : run.doors) {
        SubjectResult& result = by_subject[door.subject];
        result.subject = door.subject;
        result.first_tries_right += door.mark == DoorMark::first_try ? 1 : 0;
        ++result.asked;
    }
    std::vector<SubjectResult> results;
    for (const auto& entry : by_subject) {
        SubjectResult result = entry.second;
        result.best = result.first_tries_right > 0 &&
                      std::none_of(by_subject.begin(), by_subject.end(), [&](const auto& other) {
                          return did_better(other.second, result);
                      });
        results.push_back(result);
    }
    return results;
}

} // namespace chalkade::doors
