#include "common/games/bloom/maths/crossings.hpp"

#include "common/games/bloom/maths/slips.hpp"

#include <algorithm>

namespace chalkade::bloom {
namespace {

std::optional<ExactPoint> meeting_stretch(const Line& line, const Stretch& stretch) {
    const auto [from, to] = stretch;
    if (from == to || !modest(from.x) || !modest(from.y) || !modest(to.x) || !modest(to.y)) {
        return std::nullopt;
    }
    const std::optional<Line> road = line_through(from, to);
    return road ? crossing(line, *road) : ExactPoint{from.x, height_at(line, from.x)};
}

bool between(std::int32_t value, std::int32_t one_end, std::int32_t other_end) {
    return std::min(one_end, other_end) <= value && value <= std::max(one_end, other_end);
}

} // namespace

std::optional<ExactPoint> meeting(const Line& line, const std::variant<Stretch, Line>& meets) {
    if (!modest_line(line)) {
        return std::nullopt;
    }
    const Stretch* stretch = std::get_if<Stretch>(&meets);
    const std::optional<ExactPoint> point = stretch != nullptr
                                                ? meeting_stretch(line, *stretch)
                                                : crossing(line, std::get<Line>(meets));
    return point && modest(point->x) && modest(point->y) ? point : std::nullopt;
}

std::optional<Point> grid_meeting(const Line& line, const std::variant<Stretch, Line>& meets) {
    const std::optional<ExactPoint> exact = meeting(line, meets);
    if (!exact || exact->x.denominator() != 1 || exact->y.denominator() != 1) {
        return std::nullopt;
    }
    const Point point{static_cast<std::int32_t>(exact->x.numerator()),
                      static_cast<std::int32_t>(exact->y.numerator())};
    const Stretch* stretch = std::get_if<Stretch>(&meets);
    if (stretch != nullptr && !(between(point.x, stretch->from.x, stretch->to.x) &&
                                between(point.y, stretch->from.y, stretch->to.y))) {
        return std::nullopt;
    }
    return point;
}

} // namespace chalkade::bloom
