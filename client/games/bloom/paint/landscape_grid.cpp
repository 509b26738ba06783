#include "client/games/bloom/paint/axis_numbers.hpp"
#include "client/games/bloom/paint/land_look.hpp"
#include "client/games/bloom/paint/landscape.hpp"
#include "client/games/bloom/paint/palette.hpp"
#include "client/gfx/easing.hpp"

namespace chalkade::bloom {
namespace {

/// How far an axis runs past the grid, to its arrow's tip, in tiles.
constexpr float overhang = 0.66F;

/// Thin lines look even only if they cover whole pixels.
void draw_rule(Canvas& canvas, Vec2 from, Vec2 to, float width, Color color) {
    const float pixels = canvas.css_pixels_per_unit();
    const auto whole = [&](float units) { return std::round(units * pixels) / pixels; };
    const float thick = std::max(1 / pixels, whole(width));
    canvas.box({whole(from.x - thick / 2), whole(from.y - thick / 2), whole(to.x - from.x) + thick,
                whole(to.y - from.y) + thick},
               0, color);
}

void draw_lines(Canvas& canvas, const BoardFrame& frame, float emphasis) {
    const Axes& axes = frame.axes();
    const float width = frame.side() * 0.043F;
    const auto ink = [&](std::int32_t value) {
        return palette::outline.faded((value % 5 == 0 ? 0.52F : 0.35F) + 0.1F * emphasis);
    };
    for (std::int32_t x = axes.left; x <= axes.right(); ++x) {
        draw_rule(canvas, frame.at(Point{x, axes.top()}), frame.at(Point{x, axes.bottom}), width,
                  ink(x));
    }
    for (std::int32_t y = axes.bottom; y <= axes.top(); ++y) {
        draw_rule(canvas, frame.at(Point{axes.left, y}), frame.at(Point{axes.right(), y}), width,
                  ink(y));
    }
}

void draw_arrowhead(Canvas& canvas, Vec2 tip, Vec2 way, float length) {
    const Vec2 base = tip - way * length;
    const Vec2 across = Vec2{-way.y, way.x} * (0.48F * length);
    canvas.polygon(std::array{tip, base + across, base - across}, palette::outline);
}

void draw_axes(Canvas& canvas, const BoardFrame& frame) {
    const Axes& axes = frame.axes();
    const float side = frame.side();
    const float width = std::max(2.0F, 0.085F * side);
    const float head = std::max(7.0F, 0.36F * side);
    const Vec2 x_tip = frame.at(Point{axes.right(), 0}) + Vec2{overhang * side, 0};
    const Vec2 y_tip = frame.at(Point{0, axes.top()}) - Vec2{0, overhang * side};
    draw_rule(canvas, frame.at(Point{axes.left, 0}), x_tip - Vec2{head, 0}, width,
              palette::outline);
    draw_rule(canvas, y_tip + Vec2{0, head}, frame.at(Point{0, axes.bottom}), width,
              palette::outline);
    draw_arrowhead(canvas, x_tip, {1, 0}, head);
    draw_arrowhead(canvas, y_tip, {0, -1}, head);

    const auto tick = [&](Point point, Vec2 way) {
        const Vec2 reach = way * (0.09F * side);
        draw_rule(canvas, frame.at(point) - reach, frame.at(point) + reach, 0.043F * side,
                  palette::outline);
    };
    for (std::int32_t x = axes.left; x <= axes.right(); ++x) {
        tick({x, 0}, {0, 1});
    }
    for (std::int32_t y = axes.bottom; y <= axes.top(); ++y) {
        tick({0, y}, {1, 0});
    }
}

/// Beside the arrows, on the sides that have no numbers.
void draw_axis_names(Canvas& canvas, const BoardFrame& frame, TextStyle style) {
    const float side = frame.side();
    style.size *= 1.3F;
    const float aside = 0.2F * side + 0.4F * style.size;
    Vec2 x_name = frame.at(Point{frame.axes().right(), 0}) + Vec2{0.46F * side, -aside};
    x_name.x = std::min(x_name.x, canvas.bounds().right() - 0.4F * style.size);
    canvas.text("x", x_name, style);
    canvas.text("y", frame.at(Point{0, frame.axes().top()}) + Vec2{aside, -0.54F * side}, style);
}

} // namespace

void draw_grid(Canvas& canvas, const BoardFrame& frame, float emphasis, float text_scale) {
    const float paleness = ease::clamped(emphasis);
    canvas.box(slab_top(frame).inset(0.04F * frame.side()), 0.3F * frame.side(),
               palette::paper.faded(0.48F * paleness));
    draw_lines(canvas, frame, paleness);
    draw_axes(canvas, frame);
    draw_axis_numbers(canvas, frame, text_scale);
}

void draw_axis_numbers(Canvas& canvas, const BoardFrame& frame, float text_scale) {
    const TextStyle style = axis_number_style(frame, text_scale);
    for (const AxisNumber& number : axis_numbers(canvas, frame, text_scale)) {
        canvas.text(number.text, number.box.center(), style);
    }
    draw_axis_names(canvas, frame, style);
}

} // namespace chalkade::bloom
