#pragma once

#include "client/games/pizza/arena/camera.hpp"
#include "client/games/pizza/arena/effects.hpp"
#include "client/shell/game/chorus.hpp"
#include "common/games/pizza/scene.hpp"

namespace chalkade::pizza {

/// What the parts of the arena follow in one frame, and what they can set off.
struct Moment {
    /// The snapshot that the playback is coming to, and the step that it has reached.
    const Scene& scene;
    float step = 0;
    /// 0 while the world waits.
    float elapsed = 0;
    Effects& effects;
    Chorus& chorus;

    Vec2 place_of(const Track& track) const {
        return pictured({track.x, track.y}) +
               pictured({track.dx, track.dy}) * (step - static_cast<float>(track.since));
    }
};

/// In pixels a second.
inline Vec2 velocity_of(Spot each_step) {
    return pictured(each_step) * steps_per_second;
}

} // namespace chalkade::pizza
