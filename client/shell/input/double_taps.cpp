#include "client/shell/input/double_taps.hpp"

#include <utility>

namespace chalkade {
namespace {

constexpr Millis longest_gap = 500;
constexpr float furthest_slip = 40;
/// A hand that moves the mouse between two clicks means both.
constexpr float furthest_mouse_slip = 4;

struct Controls {
    std::set<std::string> ids;
    /// The uppermost one under the finger.
    std::string touched;
    bool touched_checkbox = false;
};

void gather(const AccessibleNode& node, Vec2 finger, Controls& controls) {
    const bool pressable =
        node.role == Role::button || node.role == Role::checkbox || node.role == Role::radio;
    if (pressable && node.enabled) {
        controls.ids.insert(node.id);
        if (node.visible.contains(finger)) {
            controls.touched = node.id;
            controls.touched_checkbox = node.role == Role::checkbox;
        }
    }
    for (const AccessibleNode& child : node.children) {
        gather(child, finger, controls);
    }
}

Controls controls_of(const ui::Tree& tree, Vec2 finger) {
    Controls controls;
    gather(tree.describe(1), finger, controls);
    return controls;
}

} // namespace

bool DoubleTaps::is_stray(const PointerEvent& event, const ui::Tree& tree, Millis now) {
    using Kind = PointerEvent::Kind;
    const bool mouse = event.finger == 0;
    if (event.finger == stray_finger_ && event.kind != Kind::down) {
        if (event.kind != Kind::move) {
            stray_finger_.reset();
        }
        return true;
    }
    if (event.kind == Kind::up) {
        Controls controls = controls_of(tree, event.position);
        if (!controls.touched.empty()) {
            if (controls.touched_checkbox && !mouse) {
                controls.ids.erase(controls.touched);
            }
            last_ = Tap{event.position, now, std::move(controls.ids)};
        }
    } else if (event.kind == Kind::down) {
        stray_finger_.reset();
        if (last_ && now - last_->time < longest_gap &&
            (event.position - last_->position).length() <
                (mouse ? furthest_mouse_slip : furthest_slip)) {
            const std::string touched = controls_of(tree, event.position).touched;
            if (!touched.empty() && last_->in_reach.count(touched) == 0) {
                stray_finger_ = event.finger;
            }
        }
    }
    return event.finger == stray_finger_;
}

} // namespace chalkade
