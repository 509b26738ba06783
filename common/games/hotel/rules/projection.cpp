#include "common/games/hotel/rules/projection.hpp"

#include "common/games/hotel/rules/orders.hpp"

#include <algorithm>
#include <numeric>

namespace chalkade::hotel::rules {
namespace {

constexpr std::size_t rivals_shown = 3;

/// Those who joined next after the viewer, so that the same ones stay in sight.
std::vector<Rival> rivals_of(const Race& race, Slot viewer) {
    std::vector<Rival> rivals;
    const std::size_t count = race.butlers.size();
    for (std::size_t offset = 1; offset < count && rivals.size() < rivals_shown; ++offset) {
        const std::size_t slot = (viewer + offset) % count;
        const Butler& other = race.butlers[slot];
        const Shift& shift = other.shift;
        if (other.connected && shift.level == race.butlers[viewer].shift.level &&
            (other.phase == Phase::running || other.phase == Phase::asking)) {
            rivals.push_back({static_cast<std::int32_t>(slot), shift.winston.at,
                              shift.winston.grounded(), shift.winston.stun > 0,
                              shift.winston.faces_left, shift.carrying, shift.door,
                              other.progress.uniform});
        }
    }
    return rivals;
}

/// Neither starting again and again nor an easier level gains a place.
std::int32_t bags_in_race(const Lesson& lesson, const Butler& butler) {
    return std::accumulate(butler.most_delivered.begin() + lesson.set_level.value_or(0),
                           butler.most_delivered.end(), 0);
}

std::int32_t place_of(const Race& race, const Butler& butler) {
    const std::int32_t bags = bags_in_race(race.lesson, butler);
    if (bags == 0 || race.butlers.size() == 1) {
        return 0;
    }
    const auto leads = [&](const Butler& other) { return bags_in_race(race.lesson, other) > bags; };
    return 1 + static_cast<std::int32_t>(
                   std::count_if(race.butlers.begin(), race.butlers.end(), leads));
}

} // namespace

Scene scene_of(const Race& race, Slot viewer) {
    const Lesson& lesson = race.lesson;
    const Butler& butler = race.butlers[viewer];
    const Progress& progress = butler.progress;
    Scene scene{butler.phase, progress.tips, progress.uniform};
    for (std::int32_t number = 0; lesson.has_level(number); ++number) {
        // A running shift needs only its own.
        if (butler.phase == Phase::running && number != butler.shift.level) {
            continue;
        }
        const Level& level = lesson.level(number);
        scene.levels.push_back({number, is_open(lesson, progress, number), level.bags,
                                level.seconds, level.gold_seconds, level.silver_seconds,
                                progress.best_steps[static_cast<std::size_t>(number)]});
    }
    if (butler.phase != Phase::menu) {
        scene.building = lesson.level(butler.shift.level).building;
        scene.shift = static_cast<const Shift&>(butler.shift);
        scene.place = place_of(race, butler);
    }
    if (butler.phase == Phase::running) {
        scene.rivals = rivals_of(race, viewer);
    }
    return scene;
}

Outcome outcome_of(const Lesson& lesson, const Butler& butler) {
    const FullShift& shift = butler.shift;
    const std::int32_t bags = lesson.level(shift.level).bags;
    // In the menu after a level, it is still that level's.
    const bool won = shift.answered && shift.delivered >= bags;
    const bool own = shift.level == shipped_levels;
    Outcome outcome{
        .run = static_cast<std::uint32_t>(shift.number),
        .level = own ? "own" : std::to_string(shift.level + 1),
        .finished =
            won || (shift.started && shift.steps_left <= 0 && butler.phase != Phase::asking),
        .won = won,
        .score = shift.tips,
        .steps_done = static_cast<std::uint32_t>(shift.delivered),
        .steps = static_cast<std::uint32_t>(bags),
        .stats = {{"race", bags_in_race(lesson, butler)}, {"steps_taken", shift.steps_taken}}};
    if (!own) {
        outcome.stats["level"] = shift.level + 1;
    }
    return outcome;
}

} // namespace chalkade::hotel::rules
