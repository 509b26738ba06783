#include "client/games/bloom/aim/practice_shot.hpp"

#include "client/games/bloom/aim/working.hpp"
#include "client/games/bloom/paint/figures.hpp"
#include "client/gfx/easing.hpp"

namespace chalkade::bloom::aim {
namespace {

/// From the tower to the target.
constexpr float flight_seconds = 0.35F;
/// How many such flights a line's miss goes on for.
constexpr float overshoot = 2.5F;
constexpr float lob_tiles = 2;
constexpr float smallest_tile = 26;
/// In tiles. The Bloomer stands this large and this far back, so that the reticle spares its face.
constexpr float dummy_size = 1.15F;
constexpr float dummy_lift = 0.22F;

Vec2 dummy_foot(const Task& task, const BoardFrame& frame) {
    return frame.at(task.target) - Vec2{0, frame.side() * dummy_lift};
}

bool is_given(const Exercise& exercise) {
    return exercise.task().mode == AimMode::given;
}

/// Seconds since the shot left the tower. A given card is fired once it has been shown.
std::optional<float> since_shot(const Exercise& exercise) {
    if (is_given(exercise)) {
        const float since = exercise.shown_for() - showing::done;
        return since >= 0 ? std::optional(since) : std::nullopt;
    }
    return exercise.seen().last ? std::optional(exercise.since_verdict()) : std::nullopt;
}

bool hits(const Exercise& exercise) {
    return is_given(exercise) || exercise.seen().solved();
}

std::optional<Line> fired_line(const Exercise& exercise) {
    if (!asks_for_line(exercise.task())) {
        return std::nullopt;
    }
    return hits(exercise) ? wanted_line(exercise.task())
                          : line_in(exercise.task(), exercise.seen().last->reply);
}

} // namespace

std::optional<Rect> dummy_room(const Task& task, const BoardFrame& frame) {
    if (task.mode == AimMode::solve || frame.side() < smallest_tile) {
        return std::nullopt;
    }
    const Vec2 foot = dummy_foot(task, frame);
    const float height = bloomer_height(BloomerKind::sprout, frame.side() * dummy_size);
    return Rect{foot.x - frame.side() * 0.4F, foot.y - height, frame.side() * 0.8F, height};
}

std::optional<Place> practice_shot(const Exercise& exercise) {
    const Task& task = exercise.task();
    const std::optional<float> since = since_shot(exercise);
    if (!since || task.mode == AimMode::solve) {
        return std::nullopt;
    }
    const float flown = *since / flight_seconds;
    const Place from = place_of(task.tower);
    if (const std::optional<Line> line = fired_line(exercise)) {
        const float x = ease::between(from.x, place_of(task.target).x, flown);
        return flown < (hits(exercise) ? 1 : overshoot)
                   ? std::optional(Place{x, to_float(line->a) * x + to_float(line->b)})
                   : std::nullopt;
    }
    const auto* point = std::get_if<ExactPoint>(&exercise.seen().last->reply);
    if (point == nullptr || flown >= 1) {
        return std::nullopt;
    }
    const Place to = place_of(*point);
    return Place{ease::between(from.x, to.x, flown),
                 ease::between(from.y, to.y, flown) + lob_tiles * ease::arc(flown)};
}

void draw_dummy(Canvas& canvas, const BoardFrame& frame, const Exercise& exercise, bool calm) {
    const Task& task = exercise.task();
    if (!dummy_room(task, frame)) {
        return;
    }
    BloomerPose pose{.faces_left = task.tower.x < task.target.x,
                     .walking = false,
                     .seconds = calm ? 0 : exercise.age()};
    const float since_arrival = since_shot(exercise).value_or(0) - flight_seconds;
    if (since_arrival >= 0 && hits(exercise)) {
        pose.since_defeat = since_arrival;
    } else if (since_arrival >= 0) {
        pose.since_attack = since_arrival;
    }
    draw_bloomer(canvas, dummy_foot(task, frame), frame.side() * dummy_size, pose);
}

void draw_practice_shot(Canvas& canvas, const BoardFrame& frame, const Exercise& exercise) {
    const std::optional<Place> place = practice_shot(exercise);
    if (!place || !frame.grid().contains(frame.at(*place))) {
        return;
    }
    const Task& task = exercise.task();
    const std::optional<Line> line = fired_line(exercise);
    const float across = task.target.x < task.tower.x ? -1 : 1;
    draw_shot(canvas, frame.at(*place), frame.side() * 1.5F,
              line ? TowerKind::drop : TowerKind::bomb, Ammo::water,
              line ? std::atan2(-to_float(line->a) * across, across) : 0, exercise.age());
}

} // namespace chalkade::bloom::aim
