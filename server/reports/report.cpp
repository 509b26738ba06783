#include "server/reports/report.hpp"

#include "server/reports/question_tallies.hpp"
#include "server/reports/terms.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <string_view>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace chalkade::reports {
namespace {

/// Questions with no game: their score would only repeat the first tries.
constexpr std::string_view plain_questions = "quiz";

/// Places in `Report::pupils`, by seat. An erased pupil's seat has none.
using Seating = std::map<std::uint32_t, std::size_t>;

std::vector<PartReport> parts_of(const Report& report) {
    std::vector<PartReport> parts;
    for (std::size_t place = 0; place < report.rooms.size(); ++place) {
        const store::ReportedRoom& room = report.rooms[place];
        for (const store::ReportedStep& step : room.steps) {
            if (report.scope.is_room() || &step == &room.steps.front()) {
                const UnixMillis at = report.scope.is_room() ? step.started_at : room.created_at;
                parts.push_back({.room = place, .step = step, .games = {step.game}, .at = at});
            } else if (std::ranges::count(parts.back().games, step.game) == 0) {
                parts.back().games.push_back(step.game);
            }
        }
    }
    return parts;
}

bool is_weaker(const SkillReport& a, const SkillReport& b) {
    const std::size_t a_share = a.first_tries.right * b.first_tries.asked;
    const std::size_t b_share = b.first_tries.right * a.first_tries.asked;
    return std::tie(a_share, b.first_tries.asked, a.category, a.skill) <
           std::tie(b_share, a.first_tries.asked, b.category, b.skill);
}

class Counting {
public:
    Counting(store::Connection& sql, Report& report) : sql_(sql), report_(report) {
        report_.parts = parts_of(report_);
        for (const store::ReportedClass::Pupil& pupil : report_.school_class.pupils) {
            place_of(pupil.id, pupil.name);
        }
        for (const store::ReportedRoom& room : report_.rooms) {
            seatings_.push_back(seat(room));
        }
    }

    void count_room(std::size_t place) {
        const store::ReportedRoom& room = report_.rooms[place];
        std::map<std::uint32_t, std::size_t> parts_by_step;
        for (std::size_t part = 0; part < report_.parts.size(); ++part) {
            if (report_.parts[part].room == place) {
                parts_by_step[report_.parts[part].step.number] = part;
            }
        }
        store::each_opening_try(sql_, room.id, [&](const store::OpeningTry& one) {
            const auto pupil = seatings_[place].find(one.seat);
            const auto after = parts_by_step.upper_bound(one.step);
            if (pupil != seatings_[place].end() && after != parts_by_step.begin()) {
                count_try(room, one, pupil->second, std::prev(after)->second);
            }
        });
        count_runs(room, seatings_[place]);
    }

    void finish(store::Banks& banks) {
        std::sort(report_.skills.begin(), report_.skills.end(), is_weaker);
        for (auto& entry : misconceptions_) {
            entry.second.id = entry.first;
            report_.misconceptions.push_back(std::move(entry.second));
        }
        std::stable_sort(report_.misconceptions.begin(), report_.misconceptions.end(),
                         [](const MisconceptionReport& a, const MisconceptionReport& b) {
                             return std::pair(a.pupils.size(), a.first_tries) >
                                    std::pair(b.pupils.size(), b.first_tries);
                         });
        for (auto& [key, plays] : plays_) {
            report_.games.push_back({key.second, key.first, std::move(plays)});
        }
        report_.questions = questions_.spreads(sql_, banks, report_.scope.most_questions);
        report_.question_count = questions_.size();
    }

private:
    std::size_t place_of(const std::string& id, const std::string& name) {
        const auto [entry, is_new] = pupils_.try_emplace(id, report_.pupils.size());
        if (is_new) {
            report_.pupils.push_back(
                {.id = id, .name = name, .parts = std::vector<Count>(report_.parts.size())});
        }
        return entry->second;
    }

    Seating seat(const store::ReportedRoom& room) {
        Seating seating;
        std::set<std::size_t> joined;
        for (const store::ReportedSeat& seat : room.seats) {
            if (!seat.pupil_id.empty()) {
                const std::size_t pupil = place_of(seat.pupil_id, seat.name);
                seating[seat.number] = pupil;
                report_.pupils[pupil].rooms_joined += joined.insert(pupil).second ? 1 : 0;
            }
        }
        return seating;
    }

    SkillReport& skill_of(const store::OpeningTry& one) {
        skill_key_.assign(one.category).append(1, '\0').append(one.skill);
        const auto [entry, is_new] = skills_.try_emplace(skill_key_, report_.skills.size());
        if (is_new) {
            report_.skills.push_back({.category = one.category,
                                      .skill = one.skill,
                                      .pupils = std::vector<Count>(report_.pupils.size()),
                                      .parts = std::vector<Count>(report_.parts.size())});
        }
        return report_.skills[entry->second];
    }

    void count_try(const store::ReportedRoom& room, const store::OpeningTry& one, std::size_t pupil,
                   std::size_t part) {
        const bool in_view = report_.scope.step.value_or(one.step) == one.step;
        // A room lists its void questions, so that they can be counted again.
        if (in_view && !one.retry && (!one.voided || report_.scope.is_room())) {
            questions_.add(room, one);
        }
        if (one.voided) {
            return;
        }
        if (one.retry) {
            report_.parts[part].retries.add(one.correct);
            if (in_view) {
                report_.retries.add(one.correct);
                report_.pupils[pupil].retries.add(one.correct);
            }
            return;
        }
        report_.parts[part].first_tries.add(one.correct);
        report_.pupils[pupil].parts[part].add(one.correct);
        if (in_view) {
            count_first_try(one, pupil, part);
        }
    }

    void count_first_try(const store::OpeningTry& one, std::size_t pupil, std::size_t part) {
        report_.first_tries.add(one.correct);
        report_.pupils[pupil].first_tries.add(one.correct);
        SkillReport& skill = skill_of(one);
        skill.first_tries.add(one.correct);
        skill.pupils[pupil].add(one.correct);
        skill.parts[part].add(one.correct);
        for (const std::string& id : misconceptions_in(one.misconception)) {
            MisconceptionReport& misconception = misconceptions_[id];
            ++misconception.first_tries;
            ++misconception.pupils[pupil];
        }
    }

    void count_runs(const store::ReportedRoom& room, const Seating& seating) {
        std::set<std::size_t> finished;
        for (const OutcomeRecord& run : store::runs_in(sql_, room.id)) {
            const auto pupil = seating.find(run.seat);
            if (pupil == seating.end()) {
                continue;
            }
            if (run.outcome.finished && finished.insert(pupil->second).second) {
                ++report_.pupils[pupil->second].rooms_finished;
            }
            if (run.game != plain_questions) {
                count_run(room, run, pupil->second);
            }
        }
    }

    void count_run(const store::ReportedRoom& room, const OutcomeRecord& run, std::size_t pupil) {
        const bool is_room = report_.scope.is_room();
        Play& play = plays_[{is_room ? std::optional(run.step) : std::nullopt, run.game}][pupil];
        const auto rank = [](const Outcome& outcome) {
            return std::tuple(outcome.score, outcome.won, outcome.steps_done);
        };
        if (play.runs == 0 || rank(run.outcome) > rank(play.best)) {
            play.best = run.outcome;
            if (is_room) {
                play.best.stats = store::stats_of(sql_, room.id, run);
            }
        }
        ++play.runs;
        play.won += run.outcome.won ? 1 : 0;
        play.cut_short += run.outcome.finished ? 0 : 1;
    }

    store::Connection& sql_;
    Report& report_;
    std::unordered_map<std::string, std::size_t> pupils_;
    std::vector<Seating> seatings_;
    std::unordered_map<std::string, std::size_t> skills_;
    /// Kept between tries, to spare each an allocation.
    std::string skill_key_;
    std::map<std::string, MisconceptionReport> misconceptions_;
    std::map<std::pair<std::optional<std::uint32_t>, std::string>, std::map<std::size_t, Play>>
        plays_;
    QuestionTallies questions_;
};

} // namespace

Result<Coverage> coverage_of(store::Connection& sql, std::int64_t teacher,
                             const ReportScope& scope) {
    if (!scope.is_room()) {
        const Result<store::ReportedClass> found = store::reported_class(sql, teacher, scope.id);
        if (!found) {
            return found.error();
        }
        return Coverage{*found, store::reported_rooms(sql, scope.id, scope.from, scope.to)};
    }
    const Result<store::ReportedRoom> room = store::reported_room(sql, teacher, scope.id);
    if (!room) {
        return room.error();
    }
    if (scope.step &&
        std::ranges::count(room->steps, *scope.step, &store::ReportedStep::number) == 0) {
        return Error{"bad_request", fmt::format("The room has no step {}.", *scope.step)};
    }
    const Result<store::ReportedClass> found = store::reported_class(sql, teacher, room->class_id);
    return Coverage{found ? *found : store::ReportedClass{}, {*room}};
}

Result<Report> make_report(store::Connection& sql, store::Banks& banks, std::int64_t teacher,
                           const ReportScope& scope) {
    Result<Coverage> coverage = coverage_of(sql, teacher, scope);
    if (!coverage) {
        return coverage.error();
    }
    Report report{std::move(*coverage), scope};
    Counting counting(sql, report);
    for (std::size_t room = 0; room < report.rooms.size(); ++room) {
        counting.count_room(room);
    }
    counting.finish(banks);
    return report;
}

} // namespace chalkade::reports
