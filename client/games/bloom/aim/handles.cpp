#include "client/games/bloom/aim/handles.hpp"

namespace chalkade::bloom::aim {
namespace {

/// In design units.
constexpr float grab_reach = 30;
/// In tiles.
constexpr float usual_arm = 5;
constexpr float shortest_arm = 1;

bool crosses_on_board(const Line& line, const Axes& axes) {
    return line.b >= axes.bottom && line.b <= axes.top();
}

} // namespace

std::optional<Vec2> Handles::position(Handle handle, const Line& line,
                                      const BoardFrame& frame) const {
    const auto ends = frame.ends_of(line);
    if (!ends) {
        return std::nullopt;
    }
    const float left = frame.place_under(ends->first).x;
    const float right = std::max(left, frame.place_under(ends->second).x);
    const float nearest_axis = std::clamp(0.0F, left, right);
    float x = nearest_axis;
    if (handle == Handle::a) {
        const float side =
            right - nearest_axis >= std::min(2 * shortest_arm, nearest_axis - left) ? 1 : -1;
        x = std::clamp(turning_x_.value_or(nearest_axis + side * usual_arm), left, right);
        if (std::abs(x - nearest_axis) < shortest_arm && held_ != Handle::a) {
            x = std::clamp(nearest_axis + side * usual_arm, left, right);
        }
    }
    return frame.at(Place{x, to_float(line.a) * x + to_float(line.b)});
}

void Handles::grab(const PointerEvent& event, const BoardFrame& frame, const Line& line) {
    held_.reset();
    std::optional<Handle> nearest;
    float reach = grab_reach;
    for (const Handle handle : {Handle::b, Handle::a}) {
        const std::optional<Vec2> at = position(handle, line, frame);
        if (at && (*at - event.position).length() < reach) {
            nearest = handle;
            grip_ = *at - event.position;
            reach = grip_.length();
        }
    }
    held_ = nearest;
    finger_ = event.finger;
    on_axis_ = crosses_on_board(line, frame.axes());
}

void Handles::follow(const PointerEvent& event, const BoardFrame& frame, Dials& dials) {
    using Kind = PointerEvent::Kind;
    if (event.kind == Kind::down) {
        grab(event, frame, dials.line());
        return;
    }
    if (!held_ || event.finger != finger_) {
        return;
    }
    if (event.kind != Kind::move) {
        let_go();
        return;
    }
    const Place place = frame.place_under(event.position + grip_);
    if (held_ == Handle::b) {
        dials.slide_to(on_axis_ ? place.y : place.y - to_float(dials.line().a) * place.x);
    } else if (std::abs(place.x) >= shortest_arm / 2) {
        turning_x_ = place.x;
        dials.turn_to((place.y - to_float(dials.line().b)) / place.x);
    }
}

} // namespace chalkade::bloom::aim
