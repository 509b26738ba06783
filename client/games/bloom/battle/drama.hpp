#pragma once

#include "client/games/bloom/battle/battle.hpp"
#include "client/games/bloom/paint/landscape.hpp"
#include "client/ui/widget.hpp"

#include <cstdint>
#include <string>

namespace chalkade::bloom::battle {

/// The run's turning points: their banners, fanfares, light and music.
class Drama {
public:
    explicit Drama(Battle& battle);

    void update(float elapsed);
    void react(const Event& event);

    /// Seconds since the phase that is shown began.
    float in_phase() const { return in_phase_; }
    ui::Widget banner() const;
    void draw_light(Canvas& canvas) const;

private:
    void enter(Phase phase);
    void announce(std::string words, Color fill, std::string picture = {});
    Mood wanted_mood() const;

    Battle& battle_;
    Phase phase_;
    float in_phase_ = 0;
    std::int32_t boss_ = 0;

    std::string words_;
    std::string picture_;
    Color fill_;
    int banners_ = 0;
    float banner_age_ = long_ago;

    Mood mood_ = Mood::calm;
    float light_ = 0;
    float since_joy_ = long_ago;
    float since_grief_ = long_ago;
};

} // namespace chalkade::bloom::battle
