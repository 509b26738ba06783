#include "common/games/bloom/maths/task.hpp"

#include "common/core/hash.hpp"
#include "common/games/bloom/maths/cards.hpp"
#include "common/games/bloom/maths/crossings.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace chalkade::bloom {
namespace {

constexpr std::size_t table_columns = 4;

/// From one grid point on the line to the next.
std::int32_t run_of(const Line& line) {
    return static_cast<std::int32_t>(line.a.denominator());
}

/// Evenly spaced, with whole heights, and with b among them when it is whole.
std::vector<std::int32_t> xs_to_match(const Shot& shot, Random& random) {
    const std::int32_t run = run_of(shot.line);
    const std::int32_t anchor = shot.line.b.denominator() == 1 ? 0 : shot.tower.x;
    std::vector<std::int32_t> xs{anchor - run * random.between(0, 1)};
    while (xs.size() < table_columns) {
        xs.push_back(xs.back() + run);
    }
    return xs;
}

/// The tower's, the target's and 0. The rest are grid points on the line: between those three if
/// there is room, as that is on the board.
std::vector<std::int32_t> xs_to_complete(const Shot& shot) {
    std::set<std::int32_t> xs{0, shot.tower.x, shot.target.x};
    const std::int32_t low = *xs.begin();
    const std::int32_t high = *xs.rbegin();
    const std::int32_t step = run_of(shot.line) * (shot.target.x > shot.tower.x ? 1 : -1);
    for (const std::int32_t way : {step, -step}) {
        for (std::int32_t x = shot.tower.x; low <= x && x <= high && xs.size() < table_columns;
             x += way) {
            xs.insert(x);
        }
    }
    for (std::int32_t x = shot.target.x; xs.size() < table_columns; x += step) {
        xs.insert(x);
    }
    return {xs.begin(), xs.end()};
}

template <typename Enum, std::size_t Count>
std::string_view name_among(const std::array<std::string_view, Count>& names, Enum value) {
    return names[std::min(static_cast<std::size_t>(value), Count - 1)];
}

} // namespace

Task pose_line(AimMode mode, Point tower, Point target, const std::vector<CardPrompt>& prompts,
               Random& random) {
    Task task;
    task.mode = mode;
    task.tower = tower;
    task.target = target;
    const std::optional<Shot> shot = shot_in(task);
    if (shot && mode == AimMode::table) {
        task.xs = xs_to_complete(*shot);
    }
    if (shot && mode == AimMode::cards) {
        // Were the wrong cards drawn anew, posing the task twice would show which one stays.
        Random fixed(Hasher().add(tower.x).add(tower.y).add(target.x).add(target.y).value());
        task.prompt = prompts.empty() ? CardPrompt::slope : fixed.pick(prompts);
        task.cards = cards_for(*shot, task.prompt, fixed);
        if (task.prompt == CardPrompt::table) {
            task.xs = xs_to_match(*shot, fixed);
        }
        random.shuffle(task.cards);
    }
    return task;
}

Task pose_coordinates(Point tower, Point target, bool preview) {
    Task task;
    task.mode = AimMode::coordinates;
    task.tower = tower;
    task.target = target;
    task.preview = preview;
    return task;
}

std::optional<Task> pose_solve(Point tower, const Line& line,
                               const std::variant<Stretch, Line>& meets) {
    if (!grid_meeting(line, meets)) {
        return std::nullopt;
    }
    Task task;
    task.mode = AimMode::solve;
    task.tower = tower;
    task.line = line;
    task.meets = meets;
    return task;
}

bool assisted(const Task& task) {
    return task.mode == AimMode::adjust || (task.mode == AimMode::coordinates && task.preview);
}

std::string_view name_of(AimMode mode) {
    constexpr std::array<std::string_view, 7> names{"given", "cards",       "adjust", "table",
                                                    "write", "coordinates", "solve"};
    return name_among(names, mode);
}

std::string_view name_of(CardPrompt prompt) {
    constexpr std::array<std::string_view, 4> names{"slope", "graph", "table", "sentence"};
    return name_among(names, prompt);
}

std::string_view name_of(Slip slip) {
    constexpr std::array<std::string_view, 7> names{
        "a_and_b_swapped",   "slope_sign",         "run_over_rise",  "b_sign",
        "x_intercept_for_b", "tower_height_for_b", "x_and_y_swapped"};
    return name_among(names, slip);
}

} // namespace chalkade::bloom
