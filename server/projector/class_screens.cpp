#include "common/quiz/rules.hpp"
#include "server/projector/screens.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace chalkade::projector {
namespace {

using Pupils = std::vector<const PupilOverview*>;

constexpr std::size_t leaders_shown = 5;

/// In order of joining.
Pupils seated(const RoomOverview& overview) {
    Pupils pupils;
    for (const PupilOverview& pupil : overview.pupils) {
        if (pupil.status != PupilStatus::removed) {
            pupils.push_back(&pupil);
        }
    }
    return pupils;
}

Json named(const PupilOverview& pupil) {
    return {{"seat", pupil.seat}, {"name", pupil.name}};
}

Json all_named(const Pupils& pupils) {
    Json list = Json::array();
    for (const PupilOverview* pupil : pupils) {
        list.push_back(named(*pupil));
    }
    return list;
}

std::int64_t stat_of(const Outcome& run, const std::string& stat) {
    const auto found = run.stats.find(stat);
    return found == run.stats.end() ? 0 : found->second;
}

/// The leader first. Those who are level share a place.
template <typename Measure>
Json ranked(Pupils pupils, Measure measure) {
    std::stable_sort(pupils.begin(), pupils.end(), [&](const auto* a, const auto* b) {
        return measure(a->latest_run) > measure(b->latest_run);
    });
    Json list = Json::array();
    for (const PupilOverview* pupil : pupils) {
        Json entry = named(*pupil);
        entry["count"] = measure(pupil->latest_run);
        const bool level = !list.empty() && list.back()["count"] == entry["count"];
        entry["place"] = level ? list.back()["place"] : Json(list.size() + 1);
        list.push_back(std::move(entry));
    }
    return list;
}

/// The first five who have anything, and how many more are level with the last of them.
Json leading(const Json& ranking) {
    Json leaders = Json::array();
    std::size_t level = 0;
    for (const Json& entry : ranking) {
        if (entry["count"] > 0 && leaders.size() < leaders_shown) {
            leaders.push_back(entry);
        } else if (!leaders.empty() && leaders.back()["count"] == entry["count"]) {
            ++level;
        }
    }
    return {{"leaders", std::move(leaders)}, {"level_with_last", level}};
}

Json racers(const RoomOverview& overview) {
    return ranked(seated(overview), [](const Outcome& run) { return stat_of(run, "race"); });
}

std::uint32_t longest_run(const Pupils& pupils) {
    std::uint32_t steps = 0;
    for (const PupilOverview* pupil : pupils) {
        steps = std::max({steps, pupil->latest_run.steps, pupil->furthest});
    }
    return steps;
}

Json progress_screen(const Pupils& pupils) {
    Json list = Json::array();
    for (const PupilOverview* pupil : pupils) {
        list.push_back(named(*pupil));
        list.back()["furthest"] = pupil->furthest;
    }
    return {{"type", "progress"}, {"steps", longest_run(pupils)}, {"pupils", std::move(list)}};
}

/// A pupil's retry is as long as they had misses, so only the class's sums can be shown.
Json retry_screen(const Pupils& pupils) {
    std::uint32_t done = 0;
    std::uint32_t steps = 0;
    for (const PupilOverview* pupil : pupils) {
        done += pupil->latest_run.steps_done;
        steps += pupil->latest_run.steps;
    }
    return {{"type", "retry"}, {"done", done}, {"steps", steps}};
}

const char* squad_state(const Pupils& members, const Outcome& run) {
    if (run.finished) {
        return run.won ? "won" : "over";
    }
    if (std::none_of(members.begin(), members.end(), [](auto* one) { return one->connected; })) {
        return "away";
    }
    return run.run > 0 ? "playing" : "preparing";
}

/// It has the figures that its members share, and nobody's own.
Json squad_json(std::uint32_t match, const Pupils& members) {
    // A latecomer has no run yet.
    const Outcome* run = &members.front()->latest_run;
    std::uint32_t wins = 0;
    for (const PupilOverview* member : members) {
        run = member->latest_run.run > run->run ? &member->latest_run : run;
        wins = std::max(wins, member->runs_won);
    }
    return {{"number", match + 1},
            {"members", all_named(members)},
            {"state", squad_state(members, *run)},
            {"steps_done", run->steps_done},
            {"steps", run->steps},
            {"coins", stat_of(*run, "coins")},
            {"wins", wins}};
}

Json squads_screen(const Pupils& pupils) {
    std::map<std::uint32_t, Pupils> by_match;
    for (const PupilOverview* pupil : pupils) {
        if (pupil->match) {
            by_match[*pupil->match].push_back(pupil);
        }
    }
    Json squads = Json::array();
    for (const auto& [match, members] : by_match) {
        squads.push_back(squad_json(match, members));
    }
    return {{"type", "squads"}, {"squads", std::move(squads)}};
}

} // namespace

Json invitation_screen(const RoomOverview& overview) {
    return {{"type", "invitation"}, {"pupils", all_named(seated(overview))}};
}

Json play_screen(const RoomOverview& overview) {
    const Pupils pupils = seated(overview);
    if (overview.room.game == quiz::id && quiz::pace_of(overview.settings) == quiz::Pace::retry) {
        return retry_screen(pupils);
    }
    switch (overview.class_view) {
    case ClassView::squads:
        return squads_screen(pupils);
    case ClassView::race:
        return {{"type", "race"}, {"steps", longest_run(pupils)}, {"racers", racers(overview)}};
    case ClassView::progress:
        break;
    }
    return progress_screen(pupils);
}

Json leaderboard(const RoomOverview& overview) {
    if (!overview.quiz || !overview.quiz->leaderboard) {
        return nullptr;
    }
    return leading(ranked(seated(overview), [](const Outcome& run) { return run.score; }));
}

Json ended_screen(const RoomOverview& overview) {
    const bool race = overview.class_view == ClassView::race;
    return {{"type", "ended"},
            {"leaderboard", race ? leading(racers(overview)) : leaderboard(overview)}};
}

} // namespace chalkade::projector
