#pragma once

#include "client/games/pizza/arena/mages.hpp"

namespace chalkade::pizza {

/// Turns the run's events into sights and sounds, each once.
class Drama {
public:
    /// What is already in `scene` is over and done with.
    Drama(Stage& stage, Camera& camera, std::vector<MageFigure>& mages, const Scene& scene);

    void follow(const Moment& moment);
    /// Where collected coins fly to, in screen units.
    void set_purse(Vec2 point) { purse_ = point; }
    /// From 1 as the viewer is hurt, down to 0.
    float pain() const { return pain_; }

private:
    void show_in_world(const Event& event, const Moment& moment);
    void show_on_mage(const Event& event, const Moment& moment);
    void collect(const Event& event, const MageFigure& by, const Moment& moment);
    void shake(float pixels);

    Stage& stage_;
    Camera& camera_;
    std::vector<MageFigure>& mages_;
    std::int32_t last_event_ = 0;
    /// Announced, and still falling.
    std::vector<Event> meteors_;
    Vec2 purse_;
    float pain_ = 0;
    float since_coin_ = 1;
    int coin_streak_ = 0;
};

} // namespace chalkade::pizza
