#pragma once

#include "server/reports/report.hpp"
#include "server/store/results.hpp"

#include <cstdint>
#include <set>
#include <string>
#include <utility>
#include <vector>

/// Single tries, and how each of them counts.
namespace chalkade::reports {

/// Tells the first tries among one room's attempts, which it must see oldest first.
class FirstTries {
public:
    bool admit(const store::PupilAttempt& entry);

private:
    std::set<std::pair<std::uint32_t, std::uint64_t>> tasks_met_;
};

struct ListedTry : store::PupilAttempt {
    /// It borrows from the coverage.
    const store::ReportedRoom* room = nullptr;
    /// It is one of the first tries that the report counts.
    bool counted = false;
};

/// A room's tries, oldest first: those of one pupil, or everybody's when the id is empty.
std::vector<ListedTry> tries_in(store::Connection& sql, const store::ReportedRoom& room,
                                const ReportScope& scope, const std::string& pupil_id = "");

struct PupilAnswers {
    /// The newest room first, and within a room the oldest try.
    std::vector<ListedTry> tries;
    /// False when older rooms were left out.
    bool complete = true;
};

/// It takes whole rooms until it has some hundreds of tries. Fails with `no_such_pupil`.
Result<PupilAnswers> answers_of(store::Connection& sql, const Coverage& coverage,
                                const ReportScope& scope, const std::string& pupil_id);

} // namespace chalkade::reports
