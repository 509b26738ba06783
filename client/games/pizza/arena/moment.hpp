#pragma once

#include "client/games/pizza/arena/camera.hpp"
#include "client/games/pizza/arena/effects.hpp"
#include "client/shell/stage.hpp"
#include "common/games/pizza/scene.hpp"

#include <map>
#include <string>

namespace chalkade::pizza {

/// Plays a sound unless it has only just played, so that a crowd doesn't become a drone.
class Chorus {
public:
    explicit Chorus(Stage& stage) : stage_(stage) {}

    void advance(float elapsed) { now_ += elapsed; }
    void play(const std::string& name, float least_gap = 0.08F) {
        if (float& next = next_[name]; now_ >= next) {
            next = now_ + least_gap;
            stage_.play_sound(name);
        }
    }

private:
    Stage& stage_;
    float now_ = 0;
    std::map<std::string, float> next_;
};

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
