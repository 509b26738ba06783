#pragma once

#include "client/games/pizza/arena/arena.hpp"
#include "client/games/pizza/look/visit.hpp"
#include "client/ui/widget.hpp"

namespace chalkade::pizza {

/// F, in the USB numbering of `Key`.
inline constexpr Key auto_aim_key{9};

/// Turns keys, the mouse, a gamepad and fingers into the mage's controls.
class Hands {
public:
    enum class Device : std::uint8_t { keys, mouse, gamepad, touch };

    explicit Hands(Visit& visit);

    /// Once a frame. While the mage can't move, it lets go of everything.
    const Controls& read(const Arena& arena);
    /// The one that was used last.
    Device device() const { return device_; }
    bool auto_aim() const { return visit_.auto_aim; }
    /// In this frame the player pressed something that would also work a menu.
    bool pressed() const { return pressed_; }

    /// The dash and auto-aim buttons of a touch screen.
    ui::Widget buttons(const Arena& arena);
    /// The reticle, or the two sticks.
    void draw(Canvas& canvas, const Arena& arena) const;

private:
    /// It is centred wherever its finger lands.
    struct Stick {
        std::int64_t finger = 0;
        Vec2 center;
        Vec2 tip;

        Vec2 push() const;
    };

    void take(const KeyEvent& key);
    void take_mouse(const PointerEvent& pointer);
    void take_finger(const PointerEvent& pointer);
    void take(const Gamepad& pad);
    void dash();
    void toggle_auto_aim();
    bool can_act() const;
    Vec2 walk() const;

    Visit& visit_;
    Controls controls_;
    Device device_ = Device::keys;
    Vec2 mouse_;
    bool mouse_down_ = false;
    bool pressed_ = false;
    std::optional<Stick> walking_;
    std::optional<Stick> aiming_;
    Gamepad pad_;
};

} // namespace chalkade::pizza
