#include "client/games/bloom/aim/graph.hpp"

#include "client/games/bloom/aim/practice_shot.hpp"
#include "client/games/bloom/aim/working.hpp"
#include "client/gfx/easing.hpp"
#include "client/ui/numbers.hpp"

namespace chalkade::bloom::aim {
namespace {

constexpr float drawing_seconds = 0.45F;
constexpr Color tower_ink = palette::outline;
constexpr Color target_ink = palette::drop_red;
constexpr Color other_ink = rgb(0x7A2A8C);

std::string caption_of(Point point, const Exercise& exercise, const Translator& tr) {
    const bool y_asked = exercise.task().mode == AimMode::table && !exercise.seen().solved() &&
                         exercise.help() == Help::none;
    return written_point(std::to_string(point.x), y_asked ? "?" : std::to_string(point.y), tr);
}

Line near_line(float a, float b) {
    constexpr std::int64_t parts = 3600;
    return {Rational::of(std::lround(a * parts), parts).value_or(0),
            Rational::of(std::lround(b * parts), parts).value_or(0)};
}

Place on(const Line& line, float x) {
    return {x, to_float(line.a) * x + to_float(line.b)};
}

class Graph {
public:
    Graph(Sketch& sketch, const Exercise& exercise, const Stage& stage)
        : sketch_(sketch), exercise_(exercise), task_(exercise.task()), tr_(stage.translator()),
          solved_(exercise.seen().solved()),
          drawn_(ease::out(exercise.since_verdict() / drawing_seconds)),
          pulse_(stage.reduced_motion() ? 1 : 1 + 0.08F * std::sin(exercise.age() * 5)) {}

    void draw() {
        name_points();
        if (task_.mode == AimMode::solve) {
            draw_equations();
        } else if (task_.mode == AimMode::coordinates) {
            draw_guides();
        } else {
            draw_lines();
        }
        sketch_.dot(place_of(task_.tower), tower_ink);
        if (task_.mode != AimMode::solve) {
            sketch_.reticle(place_of(task_.target), solved_ ? palette::right : target_ink, pulse_);
        }
        draw_points();
        if (task_.mode == AimMode::adjust && exercise_.step() == Exercise::Step::answering) {
            draw_handles();
        }
        sketch_.draw_labels();
    }

private:
    /// These come first, and so choose their places before the lines' names.
    void name_points() {
        const float side = sketch_.frame().side();
        const Vec2 foot = sketch_.frame().at(task_.tower);
        sketch_.keep_clear({foot.x - side * 0.45F, foot.y - side * 1.2F, side * 0.9F, side * 1.3F});
        if (task_.mode == AimMode::solve) {
            return;
        }
        if (const std::optional<Rect> dummy = dummy_room(task_, sketch_.frame())) {
            sketch_.keep_clear(*dummy);
        }
        const float away = task_.target.x > task_.tower.x ? 1 : -1;
        const float above = task_.target.y >= task_.tower.y ? 1 : -1;
        sketch_.label(place_of(task_.target), target_caption(exercise_, tr_),
                      solved_ ? palette::right : target_ink, {-away, -above});
        sketch_.label(place_of(task_.tower), tower_caption(exercise_, tr_), tower_ink, {0, 1});
    }

    void draw_lines() {
        const Line wanted = wanted_line(task_);
        if (task_.mode == AimMode::given) {
            draw_showing(wanted);
            return;
        }
        const bool adjusting =
            task_.mode == AimMode::adjust && exercise_.step() == Exercise::Step::answering;
        if (solved_ || (exercise_.help() >= Help::method && !adjusting)) {
            const Point left = std::min(task_.tower, task_.target);
            const Point right = std::max(task_.tower, task_.target);
            sketch_.slope_triangle(place_of(left), right.x - left.x, right.y - left.y);
        }
        if (solved_) {
            sketch_.line(wanted, palette::right, Stroke::solid, drawn_, place_of(task_.tower).x);
            mark_intercept(wanted);
            name_line(wanted, formula_of(wanted), palette::right);
            return;
        }
        if (task_.mode == AimMode::cards && task_.prompt == CardPrompt::graph) {
            sketch_.line(wanted, palette::outline, Stroke::solid);
        }
        if (adjusting) {
            draw_adjusted_step(exercise_.dials().line());
            tell_if_off_board(exercise_.dials().line());
            sketch_.line(eased_line(), palette::outline, Stroke::solid);
        } else if (const Try* miss = exercise_.miss()) {
            if (const std::optional<Line> line = line_in(task_, miss->reply)) {
                draw_miss(*line);
            }
        }
    }

    /// A level line is lifted to b, and then turned until its slope is a.
    void draw_showing(const Line& line) {
        const float seconds = exercise_.shown_for();
        const float slid = ease::in_out(ease::progress(seconds, showing::slide, 0.8F));
        const float turned = ease::in_out(ease::progress(seconds, showing::turn, 0.9F));
        const float b = to_float(line.b) * slid;
        if (turned >= 1) {
            draw_stairs(line);
        }
        sketch_.segment({0, 0}, {0, b}, palette::intercept, Stroke::solid, 1.3F);
        sketch_.line(near_line(std::tan(std::atan(to_float(line.a)) * turned), b),
                     turned >= 1 ? palette::right : palette::outline, Stroke::solid);
        if (slid >= 1) {
            mark_intercept(line);
        }
        if (turned >= 1) {
            name_line(line, formula_of(line), palette::right);
        }
    }

    /// The line's smallest whole slope triangle, if it fits on the board from this x.
    bool draw_step(const Line& line, std::int32_t from, bool measured) {
        const auto run = static_cast<std::int32_t>(line.a.denominator());
        const Place start = place_of(ExactPoint{from, height_at(line, from)});
        const Place end = place_of(ExactPoint{from + run, height_at(line, from + run)});
        const bool fits = sketch_.on_board(start) && sketch_.on_board(end);
        if (fits) {
            sketch_.slope_triangle(start, run, static_cast<std::int32_t>(line.a.numerator()),
                                   measured);
        }
        return fits;
    }

    /// From the y-axis to the task's points. One step near the middle is measured.
    void draw_stairs(const Line& line) {
        const auto run = static_cast<std::int32_t>(line.a.denominator());
        const std::int32_t first = std::min({0, task_.tower.x, task_.target.x}) / run;
        const std::int32_t last = std::max({run, task_.tower.x, task_.target.x}) / run;
        for (std::int32_t step = first; step < last; ++step) {
            draw_step(line, step * run, false);
        }
        const std::int32_t middle = (first + last) / 2;
        for (std::int32_t tried = 0; tried <= 2 * board_width; ++tried) {
            const std::int32_t step = middle + (tried % 2 == 0 ? -tried / 2 : (tried + 1) / 2);
            if (draw_step(line, step * run, true)) {
                return;
            }
        }
    }

    /// Near the y-axis, but clear of the handle for b where there is room.
    void draw_adjusted_step(const Line& line) {
        const auto run = static_cast<std::int32_t>(line.a.denominator());
        for (std::int32_t steps = 1; steps <= board_width; ++steps) {
            if (draw_step(line, steps * run, true) || draw_step(line, -(steps + 1) * run, true)) {
                return;
            }
        }
        if (!draw_step(line, 0, true)) {
            draw_step(line, -run, true);
        }
    }

    void tell_if_off_board(const Line& line) {
        if (!sketch_.frame().ends_of(line)) {
            sketch_.label(on(line, 0), tr_("bloom_aim.line_off_the_board"), palette::wrong,
                          {0, line.b > 0 ? 1.0F : -1.0F});
        }
    }

    void draw_miss(const Line& line) {
        sketch_.line(line, palette::wrong, Stroke::dashed, drawn_, place_of(task_.tower).x);
        if (drawn_ < 1) {
            return;
        }
        for (const Point point : {task_.target, task_.tower}) {
            if (!passes_through(line, point) && task_.mode != AimMode::table) {
                draw_gap(place_of(point), place_of(ExactPoint{point.x, height_at(line, point.x)}));
            }
        }
        name_line(line, formula_of(line), palette::wrong);
        tell_if_off_board(line);
    }

    void draw_gap(Place wanted, Place given) {
        sketch_.segment(wanted, given, palette::wrong, Stroke::solid, 0.8F);
        // A cross any nearer would hide what was missed.
        if (sketch_.on_board(given) && std::hypot(given.x - wanted.x, given.y - wanted.y) > 0.9F) {
            sketch_.cross(given, palette::wrong);
        }
    }

    void mark_intercept(const Line& line) {
        if (sketch_.on_board(on(line, 0))) {
            sketch_.dot(on(line, 0), palette::intercept);
            sketch_.label(on(line, 0), intercept_is(line.b), palette::intercept,
                          {1, line.a < 0 ? -1.0F : 1.0F});
        }
    }

    /// Towards the end that is further from the task's points.
    void name_line(const Line& line, Formula name, Color ink) {
        const BoardFrame& frame = sketch_.frame();
        if (const auto ends = frame.ends_of(line)) {
            const Vec2 busy = asks_for_line(task_)
                                  ? (frame.at(task_.tower) + frame.at(Point{})) * 0.5F
                                  : frame.at(place_of(wanted_point(task_)));
            const bool left = (ends->first - busy).length() > (ends->second - busy).length();
            const Vec2 at = ease::between(ends->first, ends->second, left ? 0.1F : 0.9F);
            sketch_.label(frame.place_under(at), std::move(name), ink, {0, -1});
        }
    }

    Line eased_line() const {
        return near_line(exercise_.eased_line().x, exercise_.eased_line().y);
    }

    void draw_handles() {
        const Handles& handles = exercise_.handles();
        const float idle = exercise_.dials().moved() ? 1 : pulse_;
        for (const Handle handle : {Handle::a, Handle::b}) {
            const bool turns = handle == Handle::a;
            if (const auto at = handles.position(handle, eased_line(), sketch_.frame())) {
                sketch_.handle(*at, turns ? "a" : "b", turns ? palette::slope : palette::intercept,
                               handles.held() == handle ? 1.2F : idle);
            }
        }
    }

    void draw_guides() {
        if (solved_ || exercise_.help() >= Help::method) {
            const Place spot = place_of(task_.target);
            const Color ink = solved_ ? palette::right : target_ink;
            sketch_.segment(spot, {spot.x, 0}, ink, Stroke::dashed, 0.7F);
            sketch_.segment(spot, {0, spot.y}, ink, Stroke::dashed, 0.7F);
        }
    }

    void draw_equations() {
        if (const auto* stretch = std::get_if<Stretch>(&task_.meets)) {
            const Place from = place_of(stretch->from);
            const Place to = place_of(stretch->to);
            const Place crossing = place_of(wanted_point(task_));
            const auto away = [&](Place end) {
                return std::hypot(end.x - crossing.x, end.y - crossing.y);
            };
            sketch_.band(from, to, palette::gold);
            sketch_.segment(from, to, other_ink, Stroke::solid);
            sketch_.label(away(from) > away(to) ? from : to, met_equation(task_), other_ink,
                          {0, -1});
        } else {
            const Line& other = std::get<Line>(task_.meets);
            sketch_.line(other, other_ink, Stroke::solid);
            name_line(other, formula_of(other), other_ink);
        }
        sketch_.line(task_.line, palette::outline, Stroke::solid);
        name_line(task_.line, formula_of(task_.line), palette::outline);
        if (solved_) {
            const ExactPoint crossing = wanted_point(task_);
            sketch_.reticle(place_of(crossing), palette::right, pulse_);
            sketch_.label(place_of(crossing), written(crossing), palette::right, {0, 1});
        }
    }

    std::string written(const ExactPoint& point) const {
        return write_point(point, notation_of(tr_.language()));
    }

    void draw_points() {
        const std::optional<Reply> typed = exercise_.reply();
        const bool previews = task_.mode == AimMode::coordinates && task_.preview && !solved_;
        if (previews && typed && !exercise_.repeats_miss()) {
            draw_preview(std::get<ExactPoint>(*typed));
        } else if (const std::optional<Try>& last = exercise_.seen().last) {
            const auto* point = std::get_if<ExactPoint>(&last->reply);
            if (const auto* table = std::get_if<FillTable>(&last->reply)) {
                plot(*table);
            } else if (point != nullptr && !solved_) {
                draw_wrong_point(*point);
            }
        }
    }

    Formula caption_for(const ExactPoint& point) const {
        return sketch_.on_board(place_of(point))
                   ? written(point)
                   : tr_("bloom_aim.off_the_board", {{"point", written(point)}});
    }

    void draw_preview(const ExactPoint& point) {
        const Place place = place_of(point);
        if (sketch_.on_board(place)) {
            sketch_.segment({0, 0}, {place.x, 0}, other_ink, Stroke::dashed, 0.7F);
            sketch_.segment({place.x, 0}, place, other_ink, Stroke::dashed, 0.7F);
            sketch_.dot(place, other_ink);
        }
        sketch_.label(place, caption_for(point), other_ink, {1, -1});
    }

    /// In `solve` the gap is to the tower's line, as one to the crossing would mark it.
    void draw_wrong_point(const ExactPoint& point) {
        const Place place = place_of(point);
        const Place wanted =
            task_.mode == AimMode::solve ? on(task_.line, place.x) : place_of(task_.target);
        if (task_.mode != AimMode::solve || sketch_.on_board(place)) {
            draw_gap(wanted, place);
        }
        sketch_.label(place, caption_for(point), palette::wrong, {1, -1});
    }

    void plot(const FillTable& table) {
        const Line wanted = wanted_line(task_);
        for (std::size_t at = 0; at < std::min(table.ys.size(), task_.xs.size()); ++at) {
            const ExactPoint point{task_.xs[at], table.ys[at]};
            const Place place = place_of(point);
            if (exercise_.since_verdict() < 0.15F * static_cast<float>(at)) {
                return;
            }
            if (height_at(wanted, point.x) != point.y) {
                if (task_.xs[at] == task_.tower.x || task_.xs[at] == task_.target.x) {
                    draw_gap(on(wanted, place.x), place);
                } else if (sketch_.on_board(place)) {
                    sketch_.cross(place, palette::wrong);
                }
                if (!sketch_.on_board(place)) {
                    sketch_.label(place, caption_for(point), palette::wrong, {1, -1});
                }
            } else if (sketch_.on_board(place)) {
                sketch_.tick(place, palette::right);
            }
        }
    }

    Sketch& sketch_;
    const Exercise& exercise_;
    const Task& task_;
    const Translator& tr_;
    bool solved_;
    /// How much of the latest try's line has been drawn, from 0 to 1.
    float drawn_;
    float pulse_;
};

} // namespace

std::string tower_caption(const Exercise& exercise, const Translator& tr) {
    return caption_of(exercise.task().tower, exercise, tr);
}

std::string target_caption(const Exercise& exercise, const Translator& tr) {
    if (!asks_for_line(exercise.task()) && !exercise.seen().solved()) {
        return written_point("?", "?", tr);
    }
    return caption_of(exercise.task().target, exercise, tr);
}

void draw_graph(Sketch& sketch, const Exercise& exercise, const Stage& stage) {
    Graph(sketch, exercise, stage).draw();
}

} // namespace chalkade::bloom::aim
