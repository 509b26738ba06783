#include "client/shell/input/pad_steering.hpp"

#include <array>
#include <utility>

namespace chalkade {
namespace {

using Button = Gamepad::Button;
using ui::Widget;

constexpr Millis first_repeat = 400;
constexpr Millis next_repeat = 130;
/// A stick lets go nearer the middle than it takes hold, so that a trembling thumb counts once.
constexpr float stick_takes_hold = 0.6F;
constexpr float stick_lets_go = 0.4F;

struct Direction {
    Key arrow;
    Button button;
    Vec2 way;
};

constexpr std::array<Direction, 4> directions{{{Key::up, Button::up, {0, -1}},
                                               {Key::down, Button::down, {0, 1}},
                                               {Key::left, Button::left, {-1, 0}},
                                               {Key::right, Button::right, {1, 0}}}};

Key arrow_of(const Gamepad& pad, Key present) {
    Key arrow = Key::none;
    float furthest = 0;
    for (const Direction& each : directions) {
        const float stick = pad.left.x * each.way.x + pad.left.y * each.way.y;
        const float lean = pad.held(each.button) ? 1 : stick;
        if (each.arrow == present && lean > stick_lets_go) {
            return present;
        }
        if (lean > stick_takes_hold && lean > furthest) {
            arrow = each.arrow;
            furthest = lean;
        }
    }
    return arrow;
}

const Widget* uppermost_dialog(const Widget& widget) {
    const Widget* last = widget.is_modal ? &widget : nullptr;
    for (const Widget& child : widget.children) {
        if (const Widget* found = uppermost_dialog(child)) {
            last = found;
        }
    }
    return last;
}

/// What is within reach, apart from the menu button.
struct Controls {
    bool any = false;
    const Widget* back = nullptr;

    void gather(const Widget& widget) {
        if (widget.interactive() && widget.is_enabled && widget.id != menu_button_id) {
            any = true;
            back = widget.key == Key::escape ? &widget : back;
        }
        for (const Widget& child : widget.children) {
            gather(child);
        }
    }
};

KeyEvent tab(bool backwards) {
    return {.key = Key::tab, .shift = backwards};
}

} // namespace

Key PadSteering::next_arrow(const Gamepad& pad, Millis now) {
    const Key arrow = arrow_of(pad, arrow_);
    if (std::exchange(arrow_, arrow) != arrow) {
        repeat_at_ = now + first_repeat;
        return arrow;
    }
    if (!repeat_at_ || now < *repeat_at_) {
        return Key::none;
    }
    repeat_at_ = now + next_repeat;
    return arrow;
}

std::optional<InputEvent> PadSteering::steer(const Gamepad& pad, Millis now, const ui::Tree& tree) {
    const Gamepad before = std::exchange(before_, pad);
    const Key arrow = next_arrow(pad, now);
    spent_buttons_ &= pad.buttons;
    if (pad.buttons == 0 && arrow_ == Key::none) {
        return {};
    }
    const auto spend = [&](Button button) {
        const bool fresh = pad.held(button) && !before.held(button);
        spent_buttons_ |=
            static_cast<std::uint16_t>(fresh ? 1U << static_cast<unsigned>(button) : 0);
        return fresh;
    };
    if (spend(Button::start)) {
        return KeyEvent{Key::escape};
    }
    const Widget* dialog = uppermost_dialog(tree.root());
    Controls controls;
    controls.gather(dialog != nullptr ? *dialog : tree.root());
    if (dialog == nullptr && !controls.any) {
        // A stick that is held from play must be let go before it steers whatever opens next.
        repeat_at_.reset();
        return {};
    }
    // A dialog that waits for a key would take the pad's for the pupil's choice.
    const bool wants_key = dialog != nullptr && dialog->on_key;
    if (controls.back != nullptr && (spend(Button::east) || (wants_key && spend(Button::south)))) {
        return WidgetEvent{WidgetEvent::Kind::press, controls.back->id};
    }
    if (wants_key) {
        return {};
    }
    if (spend(Button::south)) {
        return KeyEvent{Key::enter};
    }
    // The way out of a widget that keeps the arrows for its own cursor.
    if (!tree.focus().empty() && (spend(Button::left_shoulder) || spend(Button::right_shoulder))) {
        return tab(pad.held(Button::left_shoulder));
    }
    if (arrow == Key::none) {
        return {};
    }
    const bool would_move_caret = (arrow == Key::left || arrow == Key::right) && tree.text_entry(1);
    return would_move_caret ? tab(arrow == Key::left) : KeyEvent{arrow};
}

Gamepad PadSteering::left_for_game(Gamepad pad) const {
    pad.buttons &= static_cast<std::uint16_t>(~spent_buttons_);
    return pad;
}

} // namespace chalkade
