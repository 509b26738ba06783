#pragma once

#include <algorithm>
#include <cmath>

/// Screen geometry: x runs right, y runs down, and angles are radians, clockwise.
namespace chalkade {

inline constexpr float pi = 3.14159265F;

struct Vec2 {
    float x = 0;
    float y = 0;

    bool operator==(const Vec2&) const = default;
    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator*(float factor) const { return {x * factor, y * factor}; }
    float length() const { return std::hypot(x, y); }
};

/// The unit vector at `angle` from the x axis.
inline Vec2 heading(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static constexpr Rect around(Vec2 center, Vec2 size) {
        return {center.x - size.x / 2, center.y - size.y / 2, size.x, size.y};
    }

    bool operator==(const Rect&) const = default;
    constexpr float right() const { return x + width; }
    constexpr float bottom() const { return y + height; }
    constexpr Vec2 origin() const { return {x, y}; }
    constexpr Vec2 size() const { return {width, height}; }
    /// {0, 0} is the top left corner and {1, 1} the bottom right.
    constexpr Vec2 at(Vec2 part) const { return {x + width * part.x, y + height * part.y}; }
    constexpr Vec2 center() const { return at({0.5F, 0.5F}); }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(Vec2 point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }

    constexpr Rect moved(Vec2 by) const { return {x + by.x, y + by.y, width, height}; }
    /// A negative margin grows it.
    constexpr Rect inset(float margin) const {
        return {x + margin, y + margin, width - 2 * margin, height - 2 * margin};
    }
    constexpr Rect overlap(const Rect& other) const {
        const float left = std::max(x, other.x);
        const float top = std::max(y, other.y);
        return {left, top, std::max(0.0F, std::min(right(), other.right()) - left),
                std::max(0.0F, std::min(bottom(), other.bottom()) - top)};
    }
    /// The largest centred rectangle inside this one that has the proportions of `shape`.
    constexpr Rect fit(Vec2 shape) const {
        return around(center(), shape * std::min(width / shape.x, height / shape.y));
    }
};

} // namespace chalkade
