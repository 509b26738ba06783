#include "server/reports/answers.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>

namespace chalkade::reports {
namespace {

constexpr std::size_t enough_tries = 300;

bool has_seat(const store::ReportedRoom& room, const std::string& pupil_id) {
    return std::ranges::count(room.seats, pupil_id, &store::ReportedSeat::pupil_id) > 0;
}

} // namespace

bool FirstTries::admit(const store::PupilAttempt& entry) {
    const Attempt& attempt = entry.attempt;
    // A game's own task comes again unchanged when its level is replayed.
    return attempt.try_number == 1 && !attempt.retry && !entry.voided &&
           (attempt.question_index || tasks_met_.emplace(attempt.seat, attempt.revision).second);
}

std::vector<ListedTry> tries_in(store::Connection& sql, const store::ReportedRoom& room,
                                const ReportScope& scope, const std::string& pupil_id) {
    std::vector<ListedTry> tries;
    FirstTries first_tries;
    const auto add = [&](const store::PupilAttempt& entry) {
        const bool counted = first_tries.admit(entry);
        if (scope.step.value_or(entry.attempt.step) == entry.attempt.step) {
            tries.push_back({entry, &room, counted});
        }
    };
    if (pupil_id.empty()) {
        store::each_attempt_in(sql, room.id, std::nullopt, add);
        return tries;
    }
    for (const store::ReportedSeat& seat : room.seats) {
        if (seat.pupil_id == pupil_id) {
            store::each_attempt_in(sql, room.id, seat.number, add);
        }
    }
    return tries;
}

Result<PupilAnswers> answers_of(store::Connection& sql, const Coverage& coverage,
                                const ReportScope& scope, const std::string& pupil_id) {
    bool known = std::ranges::count(coverage.school_class.pupils, pupil_id,
                                    &store::ReportedClass::Pupil::id) > 0;
    PupilAnswers answers;
    for (std::size_t left = coverage.rooms.size(); left > 0; --left) {
        const auto& room = coverage.rooms[left - 1];
        if (pupil_id.empty() || !has_seat(room, pupil_id)) {
            continue;
        }
        known = true;
        if (answers.tries.size() >= enough_tries) {
            answers.complete = false;
            break;
        }
        std::ranges::move(tries_in(sql, room, scope, pupil_id), std::back_inserter(answers.tries));
    }
    if (!known) {
        return Error{"no_such_pupil", "There is no such pupil in this report."};
    }
    return answers;
}

} // namespace chalkade::reports
