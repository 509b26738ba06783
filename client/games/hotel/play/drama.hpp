#pragma once

#include "client/games/hotel/house/cast.hpp"
#include "client/games/hotel/look/butler.hpp"
#include "client/games/hotel/play/timeline.hpp"
#include "client/gfx/easing.hpp"
#include "client/shell/game/chorus.hpp"

namespace chalkade::hotel {

/// Turns what has just changed into sounds, dust, squashes and words that float up.
class Drama {
public:
    /// Words over the house.
    struct Cheer {
        std::string text;
        Vec2 at;
        Color color;
        float age = 0;
    };

    Drama(const Visit& visit, const Timeline& timeline, const Camera& camera);

    void update(float elapsed);

    ButlerPose pose() const;
    Instant instant() const;
    float since_delivery() const { return since_delivery_; }
    float bush_squash() const;
    const Particles& dust() const { return dust_; }
    const std::vector<Cheer>& cheers() const { return cheers_; }

private:
    void follow_moves(const Winston& now);
    void follow_mishaps(const Winston& now);
    void follow_haunts(const Winston& now);
    void follow_shift();
    void celebrate_delivery();
    void puff(Vec2 at, int count, Color color = white);
    void cheer(std::string text, Color color);

    const Visit& visit_;
    const Timeline& timeline_;
    const Camera& camera_;
    Chorus chorus_;
    Particles dust_;
    std::vector<Cheer> cheers_;
    Winston winston_;
    Shift shift_;

    float seconds_ = 0;
    float strides_ = 0;
    ease::Spring squash_;
    float since_knock_ = 0;
    float since_bounce_ = 10;
    Vec2 bounced_at_;
    float since_bush_ = 10;
    float since_delivery_ = 10;
};

} // namespace chalkade::hotel
