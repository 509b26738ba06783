#pragma once

#include "client/games/hotel/look/visit.hpp"
#include "client/ui/widget.hpp"

namespace chalkade::hotel {

/// The last seconds, in which the timer turns red and the tune hurries.
inline constexpr std::int32_t hurry_steps = 20 * steps_per_second;

/// The timer, with the place in a race; the item slot, bags left, the level and the best time.
class Hud {
public:
    explicit Hud(const Visit& visit) : visit_(visit), steps_left_(visit.scene.shift.steps_left) {}

    void update(float elapsed);
    ui::Widget widgets() const;

private:
    ui::Widget timer() const;
    ui::Widget item_slot() const;

    const Visit& visit_;
    std::int32_t steps_left_;
    /// The time that was last added, which shows beside the timer for a moment.
    std::int32_t seconds_added_ = 0;
    float since_added_ = 10;
};

} // namespace chalkade::hotel
