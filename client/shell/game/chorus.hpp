#pragma once

#include "client/shell/game/stage.hpp"

#include <map>
#include <string>

namespace chalkade {

/// Plays a sound unless it has only just played, so that a crowd doesn't become a drone, and a
/// corrected prediction doesn't stutter.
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

} // namespace chalkade
