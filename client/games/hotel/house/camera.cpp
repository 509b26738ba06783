#include "client/games/hotel/house/camera.hpp"

#include "client/gfx/easing.hpp"

namespace chalkade::hotel {
namespace {

constexpr float roof_room = 230;
constexpr Vec2 least_view{1060, 640};
constexpr float least_scale = 0.56F;

} // namespace

Rect grounds_of(const Building& building) {
    const float left = -(garden_cells + 1) * cell_side;
    const float right = pictured(building.shaft_left()) + (shaft_cells + 2) * cell_side;
    const float top = -static_cast<float>(building.floors()) * storey_height - roof_room;
    return {left, top, right - left, -top};
}

Camera Camera::overlooking(const Building& building, Rect screen, Rect room) {
    const Rect grounds = grounds_of(building);
    const float scale = std::min(room.width / grounds.width, room.height / grounds.height);
    return {screen, grounds.at({0.5F, 1}) - (room.at({0.5F, 1}) - screen.center()) * (1 / scale),
            scale};
}

void Camera::follow(Vec2 target, const Building& building, float floor_room, float elapsed) {
    scale =
        std::max(least_scale, std::min(screen.width / least_view.x, screen.height / least_view.y));
    const Rect grounds = grounds_of(building);
    const Vec2 half = view().size() * 0.5F;
    const float spare = std::max(0.0F, grounds.width / 2 - half.x);
    target.x = std::clamp(target.x, grounds.center().x - spare, grounds.center().x + spare);
    target.y = std::min(std::max(target.y, grounds.y + half.y), floor_room / scale - half.y);
    center = {ease::approach(center.x, target.x, 6, elapsed),
              ease::approach(center.y, target.y, 7, elapsed)};
}

} // namespace chalkade::hotel
