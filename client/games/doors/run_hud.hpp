#pragma once

#include "client/games/doors/screen.hpp"

namespace chalkade::doors {

/// The strip along the top of a classroom: the way out, the name, lives, doors and the bonus.
class RunHud {
public:
    explicit RunHud(Visit& visit) : visit_(visit) {}

    void react(const Scene& before);
    void update(float elapsed);
    ui::Widget widgets(ui::Action on_leave) const;

private:
    ui::Widget lives(bool compact) const;
    ui::Widget progress(float room) const;
    ui::Widget bonus() const;
    /// How much is left of the time in which a right answer earns the bonus, from 1 to 0.
    float bonus_time_left() const;
    float jolt(float since) const;

    Visit& visit_;
    float since_life_lost_ = 1;
    float since_bonus_ = 1;
    float since_door_opened_ = 1;
    /// The card's own clock, run on between the server's messages.
    float open_seconds_ = 0;
    std::uint32_t ask_ = 0;
    Millis reported_open_ms_ = 0;
};

} // namespace chalkade::doors
