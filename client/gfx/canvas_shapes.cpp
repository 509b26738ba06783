#include "client/gfx/canvas.hpp"

namespace chalkade {
namespace {

Vec2 normal_of(Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    return Vec2{along.y, -along.x} * (1 / std::max(along.length(), 1e-4F));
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
    constexpr std::size_t sides = 48;
    std::array<Vec2, sides> corners;
    for (std::size_t index = 0; index < sides; ++index) {
        const Vec2 way = heading(2 * pi * static_cast<float>(index) / sides);
        corners[index] = rect.at(way * 0.5F + Vec2{0.5F, 0.5F});
    }
    polygon(corners, color);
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
    for (std::size_t index = 0; index < count; ++index) {
        middle = middle + point(index) * (1 / static_cast<float>(count));
        area += point(index).x * point(index + 1).y - point(index + 1).x * point(index).y;
    }
    const auto outward = [&](std::size_t index) {
        const Vec2 sum = normal_of(point(index + count - 1), point(index)) +
                         normal_of(point(index), point(index + 1));
        const float squared = std::max(sum.length() * sum.length(), 0.5F);
        return sum * ((area < 0 ? -1.0F : 1.0F) / squared);
    };
    const Vertex solid = vertex(color, Vertex::flat);
    const auto at = [](Vertex kind, Vec2 position) {
        kind.position = position;
        return kind;
    };
    for (std::size_t index = 0; index < count; ++index) {
        const Vertex from = at(solid, point(index) - outward(index));
        const Vertex to = at(solid, point(index + 1) - outward(index + 1));
        add_quad({at(solid, middle), from, to, to});
        add_quad({from, to, at({}, point(index + 1) + outward(index + 1)),
                  at({}, point(index) + outward(index))});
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
