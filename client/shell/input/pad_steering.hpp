#pragma once

#include "client/ui/tree.hpp"
#include "common/core/time.hpp"

namespace chalkade {

/// The id of the button that opens the menu during play.
inline constexpr std::string_view menu_button_id = "menu";

/// Lets a gamepad work the widgets, as the keyboard does.
class PadSteering {
public:
    /// Call it once a frame. The event is for the tree alone: it is no key that a pupil pressed.
    std::optional<InputEvent> steer(const Gamepad& pad, Millis now, const ui::Tree& tree);
    /// Leaves out a button that has worked a widget, until it is let go.
    Gamepad left_for_game(Gamepad pad) const;

private:
    /// The arrow that is due now, or `none`.
    Key next_arrow(const Gamepad& pad, Millis now);

    Gamepad before_;
    std::uint16_t spent_buttons_ = 0;
    Key arrow_ = Key::none;
    std::optional<Millis> repeat_at_;
};

} // namespace chalkade
