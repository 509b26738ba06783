#pragma once

#include "client/games/pizza/look/visit.hpp"
#include "client/ui/widget.hpp"

namespace chalkade::pizza {

/// Health, the clock, coins toward the next upgrade, abilities and score.
class Hud {
public:
    explicit Hud(const Visit& visit) : visit_(visit), health_(visit.scene.me().health) {}

    void update(float elapsed);
    ui::Widget widgets() const;

private:
    ui::Widget hearts() const;
    ui::Widget clock() const;
    ui::Widget purse() const;

    const Visit& visit_;
    /// How full the purse's bar is drawn.
    float filled_ = 0;
    std::int32_t health_;
    float since_health_ = 1;
    std::int32_t seconds_left_ = 0;
};

/// The viewer's abilities as icons with their ranks, in rows of `across`.
ui::Widget ability_icons(const Visit& visit, float side, std::size_t across);

} // namespace chalkade::pizza
