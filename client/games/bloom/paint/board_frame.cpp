#include "client/games/bloom/paint/board_frame.hpp"

namespace chalkade::bloom {
namespace {

/// In tiles, on each side of the grid.
constexpr Vec2 margin{0.9F, 0.8F};

} // namespace

float to_float(const Rational& number) {
    return static_cast<float>(number.numerator()) / static_cast<float>(number.denominator());
}

Place place_of(Point point) {
    return {static_cast<float>(point.x), static_cast<float>(point.y)};
}

Place place_of(Spot spot) {
    return {static_cast<float>(spot.x) / tile, static_cast<float>(spot.y) / tile};
}

Place place_of(const ExactPoint& point) {
    return {to_float(point.x), to_float(point.y)};
}

BoardFrame::BoardFrame(const Axes& axes, Rect room) : axes_(axes) {
    const Vec2 tiles{board_width, board_height};
    const Vec2 with_margin = tiles + margin * 2;
    const float tile_side = std::max(1.0F, room.fit(with_margin).width / with_margin.x);
    grid_ = Rect::around(room.center(), tiles * tile_side);
}

Vec2 BoardFrame::at(Place place) const {
    const Place corner = place_of(Point{axes_.left, axes_.bottom});
    return {grid_.x + (place.x - corner.x) * side(),
            grid_.bottom() - (place.y - corner.y) * side()};
}

Place BoardFrame::place_under(Vec2 position) const {
    const Place corner = place_of(Point{axes_.left, axes_.bottom});
    return {corner.x + (position.x - grid_.x) / side(),
            corner.y + (grid_.bottom() - position.y) / side()};
}

std::optional<Point> BoardFrame::point_near(Vec2 position) const {
    if (!grid_.inset(-side()).contains(position)) {
        return std::nullopt;
    }
    const Place place = place_under(position);
    const auto nearest = [](float value, std::int32_t least, std::int32_t most) {
        return std::clamp(static_cast<std::int32_t>(std::lround(value)), least, most);
    };
    return Point{nearest(place.x, axes_.left, axes_.right()),
                 nearest(place.y, axes_.bottom, axes_.top())};
}

std::optional<std::pair<Vec2, Vec2>> BoardFrame::ends_of(const Line& line) const {
    const float a = to_float(line.a);
    const float b = to_float(line.b);
    const Place low = place_of(Point{axes_.left, axes_.bottom});
    const Place high = place_of(Point{axes_.right(), axes_.top()});
    float from = low.x;
    float to = high.x;
    if (line.a != 0) {
        const float at_bottom = (low.y - b) / a;
        const float at_top = (high.y - b) / a;
        from = std::max(from, std::min(at_bottom, at_top));
        to = std::min(to, std::max(at_bottom, at_top));
    } else if (b < low.y || b > high.y) {
        return std::nullopt;
    }
    if (from > to) {
        return std::nullopt;
    }
    return std::pair{at(Place{from, a * from + b}), at(Place{to, a * to + b})};
}

} // namespace chalkade::bloom
