#pragma once

#include "client/games/hotel/look/visit.hpp"
#include "client/ui/widget.hpp"

namespace chalkade::hotel {

/// Where he must leave his floor to reach the goal.
struct Turning {
    Place at;
    /// The way to go from there, on the screen.
    Vec2 onward;
};

/// The elevator or a window, until the first level has been won. Nothing where the goal itself is
/// the thing to head for.
std::optional<Turning> turning_for(const Scene& scene, Place winston);
/// The translation key of a few words about the first two bags, or nothing.
std::string_view guidance_for(const Scene& scene, Place winston);

/// Shows the keys over Winston's head while he stands at the start, or before something that he
/// can jump onto.
class KeyPrompt {
public:
    explicit KeyPrompt(const Visit& visit) : visit_(visit) {}

    void update(float elapsed, const Winston& winston);
    /// `head` is in screen units.
    ui::Widget widgets(Vec2 head) const;

private:
    const Visit& visit_;
    Winston winston_;
    float seconds_still_ = 0;
    bool has_jumped_ = false;
};

} // namespace chalkade::hotel
