#include "client/ui/symbols.hpp"

#include <initializer_list>

namespace chalkade::ui {
namespace {

/// Draws in a square from -10 to 10.
struct Pen {
    static constexpr float stroke = 3.4F;

    Canvas& canvas;
    Color color;

    void path(std::initializer_list<Vec2> points, float width = stroke) const {
        canvas.path({points.begin(), points.size()}, width, color);
    }
    void solid(std::initializer_list<Vec2> corners) const {
        canvas.polygon({corners.begin(), corners.size()}, color);
        canvas.path({corners.begin(), corners.size()}, 2, color, true);
    }
    void arc(Vec2 center, float radius, float from, float to, float width) const {
        constexpr int pieces = 12;
        const float step = (to - from) / pieces;
        for (int piece = 0; piece < pieces; ++piece) {
            const float angle = from + step * static_cast<float>(piece);
            canvas.line(center + heading(angle) * radius, center + heading(angle + step) * radius,
                        width, color);
        }
    }

    void gear() const {
        canvas.ring({}, 7.6F, 4.2F, color);
        for (int tooth = 0; tooth < 8; ++tooth) {
            const Canvas::Scope turned =
                canvas.transformed({.turn = static_cast<float>(tooth) * pi / 4});
            canvas.box({-2, -10, 4, 4.5F}, 1, color);
        }
    }
    void speaker() const {
        solid({{-9, -2.6F}, {-5, -2.6F}, {-5, 2.6F}, {-9, 2.6F}});
        solid({{-5, -2.6F}, {0, -7}, {0, 7}, {-5, 2.6F}});
        arc({0, 0}, 4.8F, -0.7F, 0.7F, 2.2F);
        arc({0, 0}, 9, -0.8F, 0.8F, 2.2F);
    }
    void people() const {
        canvas.circle({-4.5F, -4.8F}, 3.9F, color);
        canvas.box({-10.5F, 0.4F, 12, 8.6F}, 4, color);
        canvas.circle({6.3F, -2.6F}, 3.1F, color);
        canvas.box({2.6F, 1.8F, 8, 7.2F}, 3.2F, color);
    }
    void bulb() const {
        canvas.circle({0, -3.2F}, 6.8F, color);
        solid({{-4, 0}, {4, 0}, {2, 4.6F}, {-2, 4.6F}});
        path({{-2, 8.4F}, {2, 8.4F}}, 2.8F);
    }
    void home() const {
        solid({{0, -8.5F}, {9, 0}, {-9, 0}});
        canvas.box({-7, 0, 5, 9}, 1, color);
        canvas.box({2, 0, 5, 9}, 1, color);
        canvas.box({-6, 0, 12, 3}, 0, color);
    }
};

} // namespace

void draw_symbol(Canvas& canvas, Symbol symbol, Rect rect, Color color) {
    const float scale = std::min(rect.width, rect.height) / 20;
    const Canvas::Scope fitted = canvas.transformed({rect.center(), {scale, scale}});
    const Pen pen{canvas, color};
    switch (symbol) {
    case Symbol::none:
        return;
    case Symbol::tick:
        return pen.path({{-7, 0.5F}, {-2.2F, 5.5F}, {7.2F, -5.5F}}, 4);
    case Symbol::cross:
        pen.path({{-5.6F, -5.6F}, {5.6F, 5.6F}}, 4);
        return pen.path({{5.6F, -5.6F}, {-5.6F, 5.6F}}, 4);
    case Symbol::play:
        return pen.solid({{-5, -7.5F}, {8, 0}, {-5, 7.5F}});
    case Symbol::pause:
        pen.path({{-4, -5.5F}, {-4, 5.5F}}, 4.6F);
        return pen.path({{4, -5.5F}, {4, 5.5F}}, 4.6F);
    case Symbol::menu:
        pen.path({{-6.5F, -5.6F}, {6.5F, -5.6F}});
        pen.path({{-6.5F, 0}, {6.5F, 0}});
        return pen.path({{-6.5F, 5.6F}, {6.5F, 5.6F}});
    case Symbol::back:
        pen.path({{-7, 0}, {7.5F, 0}});
        return pen.path({{-1, -6.5F}, {-7.5F, 0}, {-1, 6.5F}});
    case Symbol::forward:
        pen.path({{-7.5F, 0}, {7, 0}});
        return pen.path({{1, -6.5F}, {7.5F, 0}, {1, 6.5F}});
    case Symbol::again:
        pen.arc({0, 0.5F}, 7, 0.5F, 5.3F, Pen::stroke);
        return pen.solid({{8.4F, -8}, {8.4F, -1.6F}, {2, -1.6F}});
    case Symbol::home:
        return pen.home();
    case Symbol::gear:
        return pen.gear();
    case Symbol::speaker:
        return pen.speaker();
    case Symbol::people:
        return pen.people();
    case Symbol::bulb:
        return pen.bulb();
    case Symbol::star:
        return canvas.star({0, 0.6F}, 10.4F, 0, color);
    case Symbol::plus:
        pen.path({{0, -6.5F}, {0, 6.5F}}, 4);
        [[fallthrough]];
    case Symbol::minus:
        return pen.path({{-6.5F, 0}, {6.5F, 0}}, 4);
    case Symbol::warning:
        canvas.ring({}, 10, 2.4F, color);
        pen.path({{0, -4.4F}, {0, 0.6F}}, 3);
        return canvas.circle({0, 4.6F}, 1.7F, color);
    }
}

} // namespace chalkade::ui
