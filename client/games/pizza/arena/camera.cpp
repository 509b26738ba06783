#include "client/games/pizza/arena/camera.hpp"

#include "client/gfx/easing.hpp"

#include <utility>

namespace chalkade::pizza {
namespace {

constexpr float lead_seconds = 0.42F;
constexpr float longest_lead = 34;
/// For the lead, and for a sprite that reaches in from outside.
constexpr Vec2 margin{44, 32};

Vec2 approach(Vec2 value, Vec2 target, float rate, float elapsed) {
    return {ease::approach(value.x, target.x, rate, elapsed),
            ease::approach(value.y, target.y, rate, elapsed)};
}

} // namespace

Heading heading_along(Vec2 way) {
    return static_cast<Heading>(std::lround(std::atan2(way.y / tilt, way.x) * 128 / pi));
}

void Camera::follow(Vec2 at, Vec2 velocity, float elapsed) {
    seconds_ += elapsed;
    shake_ = ease::approach(shake_, 0, 12, elapsed);
    Vec2 wanted = velocity * lead_seconds;
    wanted = wanted * (longest_lead / std::max(longest_lead, wanted.length()));
    lead_ = approach(lead_, wanted, 2.5F, elapsed);
    center_ = std::exchange(placed_, true) ? approach(center_, at + lead_, 8, elapsed) : at;
}

void Camera::fit(Rect screen, float device_pixels_per_unit) {
    const Vec2 most = (pictured({sight_across, sight_along}) - margin) * 2;
    screen_ = screen;
    density_ = device_pixels_per_unit;
    scale_ =
        std::ceil(std::max(screen.width / most.x, screen.height / most.y) * density_) / density_;
}

Transform Camera::transform() const {
    const Vec2 jolt = Vec2{std::sin(seconds_ * 71), std::cos(seconds_ * 53)} * shake_;
    const Vec2 move = (screen_.center() - (center_ + jolt) * scale_) * density_;
    return {Vec2{std::round(move.x), std::round(move.y)} * (1 / density_), {scale_, scale_}};
}

Rect Camera::view() const {
    return Rect::around(center_, screen_.size() * (1 / scale_));
}

} // namespace chalkade::pizza
