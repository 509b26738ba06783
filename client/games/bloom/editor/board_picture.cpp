#include "client/games/bloom/editor/board_picture.hpp"

#include "client/games/bloom/editor/edits.hpp"
#include "client/games/bloom/editor/road_edits.hpp"
#include "client/games/bloom/paint/figures.hpp"
#include "client/games/bloom/paint/landscape.hpp"
#include "client/games/bloom/paint/palette.hpp"

namespace chalkade::bloom::editor {
namespace {

/// Thousandths of a tile a second: about a sprout's pace.
constexpr float parade_speed = 1'200;

void draw_spot(Canvas& canvas, Vec2 center, float radius, Color fill) {
    canvas.circle(center, radius, palette::outline);
    canvas.circle(center, radius - std::max(1.0F, radius * 0.24F), fill);
}

class Picture {
public:
    Picture(Canvas& canvas, const Bench& bench, const Pencil& pencil, const BoardFrame& frame)
        : canvas_(canvas), bench_(bench), pencil_(pencil), frame_(frame), side_(frame.side()),
          cursor_(pencil.cursor()) {}

    void draw(bool with_cursor) {
        const std::optional<Level> moved =
            pencil_.held() ? with_corner_moved(bench_.level(), *pencil_.held(), cursor_)
                           : std::nullopt;
        const Level& level = moved ? *moved : bench_.level();
        const bool graph = bench_.tab == Tab::axes || bench_.tab == Tab::aiming;
        draw_ground(canvas_, level.ground, frame_, bench_.seconds);
        draw_grid(canvas_, frame_, graph ? 0.5F : 0, bench_.stage.text_scale());
        if (!pencil_.held() && bench_.tab != Tab::waves) {
            draw_places();
        }
        if (bench_.tab == Tab::road && !pencil_.held()) {
            draw_next_corners(with_cursor);
        }
        draw_axis_numbers(canvas_, frame_, bench_.stage.text_scale());
        draw_figures(level);
        if (bench_.tab == Tab::road) {
            draw_handles(level.ground.road);
        } else if (bench_.tab == Tab::axes) {
            draw_spot(canvas_, frame_.at(Point{}), std::max(6.0F, 0.24F * side_), palette::gold);
        }
        for (const Flaw& flaw : bench_.survey().flaws) {
            if (flaw.at) {
                canvas_.ring(frame_.at(*flaw.at), 0.6F * side_, 3, palette::wrong);
                draw_warning(canvas_, frame_.at(*flaw.at) + Vec2{0.5F, -0.5F} * side_,
                             std::max(9.0F, 0.32F * side_) + std::sin(bench_.seconds * 5));
            }
        }
        if (pencil_.held()) {
            draw_cursor(cursor_, moved.has_value());
        } else if (with_cursor) {
            draw_tool();
        }
    }

private:
    void draw_places() {
        const Canvas::Scope faint = canvas_.faded(bench_.tab == Tab::road ? 0.6F : 1);
        for (const Point place : bench_.survey().places) {
            draw_place(canvas_, frame_.at(place), side_);
        }
    }

    void draw_next_corners(bool with_cursor) {
        const Ground& ground = bench_.level().ground;
        if (with_cursor && !ground.road.empty() && !holds(ground.road, cursor_)) {
            const Vec2 from = frame_.at(ground.road.back());
            const Vec2 to =
                frame_.at(next_corner_near(ground, cursor_).value_or(ground.road.back()));
            canvas_.line(from, to, 0.76F * side_, palette::wood.faded(0.5F));
            canvas_.line(from, to, 0.66F * side_, palette::parchment.faded(0.85F));
        }
        const float beat = 1 + 0.12F * std::sin(bench_.seconds * 4);
        for (const Point point : bench_.survey().next_corners) {
            draw_spot(canvas_, frame_.at(point), std::max(3.0F, 0.13F * side_) * beat,
                      palette::gold);
        }
    }

    void draw_handles(const std::vector<Point>& road) {
        const float radius = std::max(6.0F, 0.27F * side_);
        for (const Point corner : road) {
            draw_spot(canvas_, frame_.at(corner), radius, white);
            canvas_.circle(frame_.at(corner), radius * 0.4F, palette::slope);
        }
    }

    /// From the back of the board to its front.
    void draw_figures(const Level& level) {
        for (const PlacedTower& tower : level.towers) {
            const TowerPose pose{.kind = tower.kind,
                                 .seconds = bench_.seconds,
                                 .since_landing =
                                     &tower == &level.towers.back() ? pencil_.since_placing() : 9};
            add(frame_.at(tower.at),
                [this, pose](Vec2 foot) { draw_tower(canvas_, foot, side_, pose); });
        }
        if (level.ground.road.size() >= 2) {
            add(frame_.at(level.ground.road.back()),
                [this](Vec2 foot) { draw_castle(canvas_, foot, side_, 1, 9, bench_.seconds); });
        }
        if (bench_.tab == Tab::waves && !level.waves.empty()) {
            add_parade(level.waves[bench_.wave], Road(level.ground.road));
        }
        std::stable_sort(
            figures_.begin(), figures_.end(),
            [](const Figure& one, const Figure& other) { return one.foot.y < other.foot.y; });
        for (const Figure& figure : figures_) {
            figure.draw(figure.foot);
        }
    }

    /// The wave walks the road over and over, as far apart as it enters.
    void add_parade(const Wave& wave, const Road& road) {
        std::vector<std::pair<BloomerKind, float>> walkers;
        float behind = 0;
        for (const Group& group : wave.groups) {
            for (std::int32_t each = 0; each < group.count; ++each) {
                const float gap = walkers.empty() ? 0 : static_cast<float>(group.gap_ms) / 1000;
                behind += gap * parade_speed;
                walkers.emplace_back(group.kind, behind);
            }
        }
        const auto length = static_cast<float>(road.length());
        const float lap = std::max(length, behind + 0.4F * length);
        for (const auto& [kind, lag] : walkers) {
            const float along =
                std::fmod(0.85F * length + bench_.seconds * parade_speed + lap - lag, lap);
            if (along >= 0 && along < length - tile) {
                const auto here = static_cast<Distance>(along);
                const BloomerPose pose{.kind = kind,
                                       .faces_left =
                                           road.spot_at(here + 9).x < road.spot_at(here).x,
                                       .seconds = bench_.seconds + lag / 777};
                add(frame_.at(place_of(road.spot_at(here))),
                    [this, pose](Vec2 foot) { draw_bloomer(canvas_, foot, side_, pose); });
            }
        }
    }

    void draw_tool() {
        switch (bench_.tab) {
        case Tab::road:
            return draw_road_cursor();
        case Tab::land:
            canvas_.sprite_within(icon_of(bench_.brush),
                                  Rect::around(frame_.at(cursor_), Vec2{0.7F, 0.7F} * side_));
            return draw_cursor(cursor_, true);
        case Tab::axes:
            return draw_ghost_axes();
        case Tab::towers:
            return draw_ghost_tower();
        case Tab::aiming:
            return draw_example_line();
        case Tab::waves:
        case Tab::file:
            return;
        }
    }

    void draw_road_cursor() {
        const Ground& ground = bench_.level().ground;
        const std::optional<Point> next = next_corner_near(ground, cursor_);
        if (holds(ground.road, cursor_) || !next) {
            return draw_cursor(cursor_, holds(ground.road, cursor_));
        }
        canvas_.circle(frame_.at(cursor_), std::max(3.0F, 0.12F * side_), palette::outline);
        draw_cursor(*next, true);
    }

    void draw_ghost_axes() {
        const Vec2 at = frame_.at(cursor_);
        const Rect grid = frame_.grid();
        canvas_.line({grid.x, at.y}, {grid.right(), at.y}, 3, palette::slope.faded(0.7F));
        canvas_.line({at.x, grid.y}, {at.x, grid.bottom()}, 3, palette::slope.faded(0.7F));
        draw_cursor(cursor_, true);
    }

    void draw_ghost_tower() {
        const Vec2 at = frame_.at(cursor_);
        if (has_tower_at(bench_.level(), cursor_)) {
            canvas_.sprite_within("bloom/icons/remove", Rect::around(at, {side_, side_}));
            return draw_cursor(cursor_, true);
        }
        const bool fits = !obstacle_at(bench_.level(), bench_.tower, cursor_);
        const Color tint = fits ? rgb(0xC8FFC0) : rgb(0xFF9A9A);
        draw_cursor(cursor_, fits);
        draw_tower(canvas_, at, side_, {.kind = bench_.tower, .tint = tint.faded(0.8F)});
    }

    /// A line that a tower here could be asked for.
    void draw_example_line() {
        const Level& level = bench_.level();
        const Sites sites(level.ground, level.aiming, 0);
        const std::optional<Point> target = holds(bench_.survey().places, cursor_)
                                                ? sites.gathering(TowerKind::drop, cursor_)
                                                : std::nullopt;
        const std::optional<Line> line = line_through(cursor_, target.value_or(cursor_));
        const auto ends = line ? frame_.ends_of(*line) : std::nullopt;
        if (!ends) {
            return draw_cursor(cursor_, false);
        }
        canvas_.line(ends->first, ends->second, 7, white);
        canvas_.line(ends->first, ends->second, 3.5F, palette::slope);
        draw_gathering(canvas_, frame_.at(*target), side_, bench_.seconds);
        draw_spot(canvas_, frame_.at(cursor_), std::max(5.0F, 0.2F * side_), palette::drop_red);
        draw_tag(cursor_, "a = " + slope_in_words(line->a, bench_.stage.translator()),
                 palette::slope);
    }

    void draw_cursor(Point point, bool allowed) {
        const Vec2 at = frame_.at(point);
        const float radius = std::max(11.0F, 0.48F * side_);
        const Color color = allowed ? palette::outline : palette::wrong;
        canvas_.ring(at, radius + 2, 7, white);
        canvas_.ring(at, radius, 3, color);
        if (!allowed) {
            const Vec2 half = Vec2{0.64F, -0.64F} * radius;
            canvas_.line(at - half, at + half, 3, color);
        }
        draw_tag(point, point_in_words(point, bench_.stage.translator()), color);
    }

    /// High enough to show over a finger, or below where the board ends.
    void draw_tag(Point point, const std::string& words, Color color) {
        const TextStyle style{18 * std::min(bench_.stage.text_scale(), 1.5F), color, true};
        const Vec2 size{canvas_.text_width(words, style) + 20, style.size + 12};
        const Rect grid = frame_.grid();
        const float lift = std::max(48.0F, 1.65F * side_);
        Vec2 at = frame_.at(point);
        at.y += at.y - lift < grid.y - side_ ? lift : -lift;
        at.x = std::max(grid.x + size.x / 3, std::min(at.x, grid.right() - size.x / 3));
        canvas_.box(Rect::around(at, size), 12, palette::paper);
        canvas_.outline(Rect::around(at, size), 12, 2, color);
        canvas_.text(words, at, style);
    }

    struct Figure {
        Vec2 foot;
        std::function<void(Vec2)> draw;
    };

    void add(Vec2 foot, std::function<void(Vec2)> figure) {
        figures_.push_back({foot, std::move(figure)});
    }

    Canvas& canvas_;
    const Bench& bench_;
    const Pencil& pencil_;
    const BoardFrame& frame_;
    float side_;
    Point cursor_;
    std::vector<Figure> figures_;
};

} // namespace

void draw_board(Canvas& canvas, const Bench& bench, const Pencil& pencil, const BoardFrame& frame,
                bool with_cursor) {
    Picture(canvas, bench, pencil, frame).draw(with_cursor);
}

void draw_place(Canvas& canvas, Vec2 center, float side) {
    const Rect mark = Rect::around(center, Vec2{0.4F, 0.4F} * side);
    canvas.box(mark, 0.1F * side, white.faded(0.7F));
    canvas.outline(mark, 0.1F * side, std::max(1.0F, 0.045F * side), palette::right);
}

void draw_warning(Canvas& canvas, Vec2 center, float radius) {
    canvas.circle(center, radius + 2, white);
    canvas.circle(center, radius, palette::wrong);
    canvas.line(center - Vec2{0, 0.5F * radius}, center + Vec2{0, 0.08F * radius}, 0.3F * radius,
                white);
    canvas.circle(center + Vec2{0, 0.52F * radius}, 0.17F * radius, white);
}

} // namespace chalkade::bloom::editor
