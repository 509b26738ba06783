#pragma once

#include "client/games/hotel/look/visit.hpp"
#include "client/ui/widget.hpp"

#include <map>

namespace chalkade::hotel {

/// Turns keys, a gamepad and fingers into Winston's controls.
class Hands {
public:
    explicit Hands(Visit& visit);

    /// Once a frame. While his clock waits, it lets go of everything. Unless he `can_talk`, the
    /// key for talking jumps, as it does in most platformers.
    const Controls& read(float elapsed, bool can_talk);
    /// These hold for one frame. `pressed` is as `HandsOff` takes it.
    bool talks() const { return talks_; }
    bool restarts() const { return restarts_; }
    bool pressed() const { return pressed_; }

    /// Those of a touch screen. The one for talking shows only beside a friend.
    ui::Widget buttons(bool can_talk);

private:
    enum class Pad : std::uint8_t { none, left, right, jump };

    void take(const KeyEvent& key, bool can_talk);
    void take(const PointerEvent& pointer);
    void take(const Gamepad& pad);
    Pad pad_under(Vec2 point) const;
    bool touches(Pad pad) const;
    void jump();
    ui::Widget round_button(const char* id, const char* label, Pad pad, float turn) const;

    Visit& visit_;
    Controls controls_;
    std::map<std::int64_t, Pad> fingers_;
    Gamepad gamepad_;
    bool talk_pressed_ = false;
    bool talks_ = false;
    bool space_jumps_ = false;
    bool restarts_ = false;
    float restart_held_ = 0;
    bool pressed_ = false;
};

} // namespace chalkade::hotel
