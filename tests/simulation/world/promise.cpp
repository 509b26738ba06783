#include "tests/simulation/world/promise.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace chalkade::test {
namespace {

std::vector<const Attempt*> attempts_of(const std::string& pupil,
                                        const MemoryStore::StoredRoom& room) {
    std::vector<const Attempt*> attempts;
    for (const Attempt& attempt : room.attempts) {
        if (room.seats.at(attempt.seat).name == pupil) {
            attempts.push_back(&attempt);
        }
    }
    return attempts;
}

bool matches(const AcknowledgedAnswer& answer, const Attempt& attempt) {
    const bool at_card = answer.try_number > 0;
    const auto was_stored = [&](const std::string& text) {
        return attempt.answer.find(text) != std::string::npos;
    };
    return (answer.sealed || answer.correct == attempt.correct) &&
           (!at_card ||
            (answer.question == attempt.question && answer.try_number == attempt.try_number &&
             std::all_of(answer.given.begin(), answer.given.end(), was_stored)));
}

Result<void> check_figures(const PupilOverview& pupil, const MemoryStore::StoredRoom& room) {
    std::uint32_t tried = 0;
    std::uint32_t right = 0;
    for (const Attempt* attempt : attempts_of(pupil.name, room)) {
        const bool counts = attempt->try_number == 1 && !attempt->retry;
        tried += counts ? 1 : 0;
        right += counts && attempt->correct ? 1 : 0;
    }
    if (pupil.questions_tried != tried || pupil.first_tries_right != right) {
        return Error{"miscounted",
                     fmt::format("The teacher sees {} of {} for {}, who has {} of {}.",
                                 pupil.first_tries_right, pupil.questions_tried, pupil.name, right,
                                 tried)};
    }
    return {};
}

} // namespace

Result<void> check_kept(const AcknowledgedAnswer& answer, const MemoryStore::StoredRoom& room) {
    std::vector<const Attempt*> stored = attempts_of(answer.pupil, room);
    std::erase_if(stored, [&](const Attempt* one) { return one->command != answer.command; });
    if (stored.size() == 1 && matches(answer, *stored.front())) {
        return {};
    }
    if (stored.size() == 1) {
        const Attempt& attempt = *stored.front();
        return Error{"changed",
                     fmt::format(R"({} answered "{}" to "{}", but "{}" to "{}" is stored.)",
                                 answer.pupil, fmt::join(answer.given, " | "), answer.question,
                                 attempt.answer, attempt.question)};
    }
    const char* fate = stored.empty() ? "lost" : "doubled";
    return Error{fate, fmt::format("The acknowledged answer {} of {} is {}.", answer.command,
                                   answer.pupil, fate)};
}

Result<void> check_totals(const std::vector<const PupilBot*>& pupils,
                          const MemoryStore::StoredRoom& room, const RoomOverview& overview) {
    std::size_t acknowledged = 0;
    for (const PupilBot* pupil : pupils) {
        for (const AcknowledgedAnswer& answer : pupil->acknowledged()) {
            ++acknowledged;
            if (Result<void> kept = check_kept(answer, room); !kept) {
                return kept;
            }
        }
    }
    if (acknowledged != room.attempts.size() || pupils.size() != room.seats.size()) {
        return Error{"unacknowledged",
                     fmt::format("{} seats hold {} answers, but {} pupils saw {} accepted.",
                                 room.seats.size(), room.attempts.size(), pupils.size(),
                                 acknowledged)};
    }
    std::set<std::pair<std::uint32_t, std::uint32_t>> runs;
    for (const OutcomeRecord& record : room.outcomes) {
        if (!runs.emplace(record.seat, record.outcome.run).second) {
            return Error{"doubled", fmt::format("Run {} of seat {} is stored twice.",
                                                record.outcome.run, record.seat)};
        }
    }
    for (const PupilOverview& pupil : overview.pupils) {
        if (Result<void> counted = check_figures(pupil, room); !counted) {
            return counted;
        }
    }
    return {};
}

} // namespace chalkade::test
