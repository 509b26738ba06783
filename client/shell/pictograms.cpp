#include "client/shell/pictograms.hpp"

#include "client/ui/symbols.hpp"

#include <array>

namespace chalkade {
namespace {

using namespace ui;

/// Each is drawn in a square of this side, around the origin.
constexpr float drawn_side = 40;
constexpr float stroke = 2.5F;

void slab(Canvas& canvas, Rect rect, float radius, Color fill) {
    canvas.box(rect.inset(1), radius, fill);
    canvas.outline(rect, radius, stroke, theme::ink);
}

void draw_letters(Canvas& canvas) {
    canvas.text("A", {-12, 5}, {20, theme::ink, true});
    canvas.text("A", {7, 0}, {36, theme::orange, true});
}

void draw_globe(Canvas& canvas) {
    slab(canvas, {-18, -18, 36, 36}, 18, theme::sky);
    canvas.outline({-8, -18, 16, 36}, 8, 2, theme::ink);
    canvas.line({-15, -6}, {15, -6}, 2, theme::ink);
    canvas.line({-15, 6}, {15, 6}, 2, theme::ink);
}

void draw_notes(Canvas& canvas) {
    for (const Vec2 head : {Vec2{-10, 12}, Vec2{8, 8}}) {
        canvas.ellipse(Rect::around(head, {14, 11}), theme::focus);
        canvas.line(head + Vec2{5.5F, -1}, head + Vec2{5.5F, -23}, 3, theme::focus);
    }
    canvas.line({-3, -10}, {12, -14}, 6, theme::focus);
}

void draw_snail(Canvas& canvas) {
    canvas.line({-16, 13}, {11, 13}, 7, theme::green);
    canvas.line({12, 12}, {13, 1}, 7, theme::green);
    canvas.line({12, 0}, {10, -9}, 2, theme::green);
    canvas.line({14, 0}, {18, -8}, 2, theme::green);
    slab(canvas, {-17, -13, 25, 25}, 12.5F, theme::sun);
    canvas.ring({-4, 0}, 6, 2, theme::ink);
}

void draw_speech(Canvas& canvas) {
    canvas.polygon(std::array<Vec2, 3>{{{-10, 8}, {2, 8}, {-12, 19}}}, theme::ink);
    slab(canvas, {-19, -16, 38, 27}, 10, theme::sky);
    canvas.line({-10, -6}, {10, -6}, stroke, theme::ink);
    canvas.line({-10, 1}, {4, 1}, stroke, theme::ink);
}

void draw_corners(Canvas& canvas) {
    for (const Vec2 way : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
        const Vec2 corner{16 * way.x, 13 * way.y};
        canvas.line(corner, corner - Vec2{8 * way.x, 0}, 4, theme::ink);
        canvas.line(corner, corner - Vec2{0, 7 * way.y}, 4, theme::ink);
    }
}

/// `way` is 1 for up and -1 for down.
void draw_thumb(Canvas& canvas, float way) {
    const auto part = [&](Vec2 center, Vec2 size, float radius, Color fill) {
        const Rect rect = Rect::around({center.x, center.y * way}, size);
        canvas.box(rect.inset(0.5F), radius, fill);
        canvas.outline(rect, radius, 1.5F, theme::ink);
    };
    part({-2, -8}, {10, 22}, 5, theme::sun);
    part({1, 7}, {24, 23}, 6, theme::sun);
    canvas.box(Rect::around({-2, -4 * way}, {7, 6}), 0, theme::sun);
    for (const float finger : {15.5F, 10.0F, 4.5F, -1.0F}) {
        part({10, finger}, {15, 7}, 3.5F, theme::sun);
    }
    part({-14, 7}, {9, 25}, 2, theme::sky);
}

void draw(Canvas& canvas, Pictogram which) {
    switch (which) {
    case Pictogram::letters:
        return draw_letters(canvas);
    case Pictogram::globe:
        return draw_globe(canvas);
    case Pictogram::notes:
        return draw_notes(canvas);
    case Pictogram::loudspeaker:
        return draw_symbol(canvas, Symbol::speaker, {-17, -17, 34, 34}, theme::ink);
    case Pictogram::snail:
        return draw_snail(canvas);
    case Pictogram::speech:
        return draw_speech(canvas);
    case Pictogram::corners:
        return draw_corners(canvas);
    case Pictogram::thumb_up:
        return draw_thumb(canvas, 1);
    case Pictogram::thumb_down:
        return draw_thumb(canvas, -1);
    }
}

} // namespace

Widget pictogram(Pictogram which, float side) {
    return Widget().size(side, side).painted([=](Canvas& canvas, const WidgetState& state) {
        const float scale = side / drawn_side;
        const Canvas::Scope placed =
            canvas.transformed({.move = state.rect.center(), .scale = {scale, scale}});
        draw(canvas, which);
    });
}

} // namespace chalkade
