#pragma once

#include "client/games/bloom/battle/plan.hpp"

#include <optional>

namespace chalkade::bloom::battle {

/// Turns what the mouse or a finger does on the tray and the board into the plan's steps.
class Hand {
public:
    Hand(Battle& battle, Plan& plan) : battle_(battle), plan_(plan) {}

    void take(const PointerEvent& event);
    void let_go() { grip_.reset(); }

private:
    struct Grip {
        std::int64_t finger = 0;
        bool from_tray = false;
        /// The ghost stood here, or this card was in hand, before the press.
        bool again = false;
    };

    void press(const PointerEvent& event);
    void move(const PointerEvent& event);
    void release(const PointerEvent& event, Grip grip);
    /// Nothing off the board. It snaps to a legal place, a target or a tower that is near.
    std::optional<Point> point_under(const PointerEvent& event, bool from_tray) const;
    void select_under(Vec2 position);

    Battle& battle_;
    Plan& plan_;
    std::optional<Grip> grip_;
};

std::string tray_id(TowerKind kind);

} // namespace chalkade::bloom::battle
