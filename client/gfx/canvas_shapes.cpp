#include "client/gfx/canvas.hpp"

#include <cmath>
#include <utility>

namespace chalkade {
namespace {

constexpr std::size_t most_sides = 48;

float squared(Vec2 way) {
    return way.x * way.x + way.y * way.y;
}

Vec2 normal_of(Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    return Vec2{along.y, -along.x} * (1 / std::max(std::sqrt(squared(along)), 1e-4F));
}

/// Evenly round the circle that fits a square of side 1.
const std::array<Vec2, most_sides>& round_corners() {
    static const std::array<Vec2, most_sides> corners = [] {
        std::array<Vec2, most_sides> made;
        for (std::size_t index = 0; index < most_sides; ++index) {
            const Vec2 way = heading(2 * pi * static_cast<float>(index) / most_sides);
            made[index] = way * 0.5F + Vec2{0.5F, 0.5F};
        }
        return made;
    }();
    return corners;
}

} // namespace

void Canvas::gradient(Rect rect, Color top, Color bottom) {
    std::array<Vertex, 4> corners;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        corners[index] = vertex(index < 2 ? top : bottom, Vertex::flat);
        corners[index].position = state().place(rect.at(quad_corners[index]));
    }
    add_quad(corners);
}

void Canvas::add_box(const BoxShape& shape, Color color) {
    const float scale = state().scale();
    if (scale <= 0 || shape.half_size.x <= 0 || shape.half_size.y <= 0) {
        return;
    }
    Vertex common = vertex(color, Vertex::rounded_box);
    common.half_size = shape.half_size * scale;
    common.radius = std::min({shape.radius, shape.half_size.x, shape.half_size.y}) * scale;
    common.stroke = shape.stroke * scale;
    common.effect = std::max(1.0F, shape.blur * scale);

    const float margin = common.effect / scale;
    const Rect local = Rect::around({}, shape.half_size * 2).inset(-margin);
    const Vec2 across{-shape.axis.y, shape.axis.x};
    std::array<Vertex, 4> corners{common, common, common, common};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec2 point = local.at(quad_corners[index]);
        corners[index].source = point * scale;
        corners[index].position =
            state().place(shape.center + shape.axis * point.x + across * point.y);
    }
    add_quad(corners);
}

void Canvas::box(Rect rect, float radius, Color color) {
    add_box({rect.center(), rect.size() * 0.5F, radius}, color);
}

void Canvas::outline(Rect rect, float radius, float width, Color color) {
    if (width > 0) {
        add_box({rect.center(), rect.size() * 0.5F, radius, width}, color);
    }
}

void Canvas::shadow(Rect rect, float radius, float blur, Color color) {
    add_box({rect.center(), rect.size() * 0.5F, radius, 0, blur}, color);
}

void Canvas::circle(Vec2 center, float radius, Color color) {
    add_box({center, {radius, radius}, radius}, color);
}

void Canvas::ring(Vec2 center, float radius, float width, Color color) {
    outline(Rect::around(center, {2 * radius, 2 * radius}), radius, width, color);
}

void Canvas::ellipse(Rect rect, Color color) {
    // As few sides as keep within half a pixel of the curve.
    const float pixels = std::max(rect.width, rect.height) * state().scale();
    const std::size_t stride = pixels < 50 ? 3 : pixels < 115 ? 2 : 1;
    std::array<Vec2, most_sides> corners;
    const std::size_t sides = most_sides / stride;
    for (std::size_t index = 0; index < sides; ++index) {
        corners[index] = rect.at(round_corners()[index * stride]);
    }
    polygon(std::span(corners).first(sides), color);
}

void Canvas::line(Vec2 from, Vec2 to, float width, Color color) {
    const float length = (to - from).length();
    const Vec2 axis = length > 0 ? (to - from) * (1 / length) : Vec2{1, 0};
    add_box({(from + to) * 0.5F, {(length + width) / 2, width / 2}, width / 2, 0, 0, axis}, color);
}

void Canvas::path(std::span<const Vec2> points, float width, Color color, bool closed) {
    for (std::size_t index = 1; index < points.size(); ++index) {
        line(points[index - 1], points[index], width, color);
    }
    if (closed && points.size() > 2) {
        line(points.back(), points.front(), width, color);
    }
}

/// A fan from the middle, with a rim one pixel wide that fades out.
void Canvas::polygon(std::span<const Vec2> corners, Color color) {
    const std::size_t count = corners.size();
    if (count < 3) {
        return;
    }
    const auto point = [&](std::size_t index) { return state().place(corners[index % count]); };
    Vec2 middle;
    float area = 0;
    Vec2 here = point(0);
    for (std::size_t index = 1; index <= count; ++index) {
        const Vec2 next = point(index);
        middle = middle + here * (1 / static_cast<float>(count));
        area += here.x * next.y - next.x * here.y;
        here = next;
    }
    const auto at = [](Vertex kind, Vec2 position) {
        kind.position = position;
        return kind;
    };
    const Vertex solid = vertex(color, Vertex::flat);
    Vec2 normal = normal_of(point(count - 1), here);
    Vertex inner;
    Vertex outer;
    for (std::size_t index = 0; index <= count; ++index) {
        const Vec2 next = point(index + 1);
        const Vec2 before = std::exchange(normal, normal_of(here, next));
        const Vec2 sum = before + normal;
        const Vec2 outward = sum * ((area < 0 ? -1.0F : 1.0F) / std::max(squared(sum), 0.5F));
        const Vertex last_inner = std::exchange(inner, at(solid, here - outward));
        const Vertex last_outer = std::exchange(outer, at({}, here + outward));
        if (index > 0) {
            add_quad({at(solid, middle), last_inner, inner, inner});
            add_quad({last_inner, inner, outer, last_outer});
        }
        here = next;
    }
}

void Canvas::star(Vec2 center, float radius, float turn, Color color) {
    std::array<Vec2, 10> corners;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const float angle = turn - pi / 2 + static_cast<float>(index) * pi / 5;
        corners[index] = center + heading(angle) * (index % 2 == 0 ? radius : radius * 0.5F);
    }
    polygon(corners, color);
}

} // namespace chalkade
