#pragma once

#include "client/platform/geometry.hpp"

#include <algorithm>
#include <cmath>

/// The curves take a time from 0 to 1, and clamp it.
namespace chalkade::ease {

constexpr float clamped(float time) {
    return std::clamp(time, 0.0F, 1.0F);
}

/// How far `seconds` is through a move that begins at `start`.
constexpr float progress(float seconds, float start, float duration) {
    return clamped((seconds - start) / duration);
}

template <typename T>
constexpr T between(T from, T to, float part) {
    return from + (to - from) * part;
}

constexpr float in(float time) {
    return clamped(time) * clamped(time) * clamped(time);
}

constexpr float out(float time) {
    return 1 - in(1 - time);
}

constexpr float in_out(float time) {
    return clamped(time) * clamped(time) * (3 - 2 * clamped(time));
}

/// Passes 1 by a tenth, and comes back.
constexpr float overshoot(float time) {
    const float left = clamped(time) - 1;
    return 1 + left * left * (2.7F * left + 1.7F);
}

/// From 0 up to 1 and down again: a hop.
constexpr float arc(float time) {
    return 4 * clamped(time) * (1 - clamped(time));
}

/// Swings between -1 and 1 and dies away: a shake.
inline float wobble(float time, float swings = 3) {
    return std::sin(clamped(time) * swings * 2 * pi) * (1 - clamped(time));
}

/// Closes most of the gap to `target` in 1 / `rate` seconds, at any frame rate.
inline float approach(float value, float target, float rate, float elapsed) {
    return target + (value - target) * std::exp(-rate * elapsed);
}

/// A value that chases a target with a little bounce.
struct Spring {
    float value = 0;
    float velocity = 0;

    void step(float target, float elapsed, float stiffness = 520, float damping = 22) {
        constexpr float longest_step = 1.0F / 120;
        const int steps = static_cast<int>(elapsed / longest_step) + 1;
        const float each = elapsed / static_cast<float>(steps);
        for (int done = 0; done < steps; ++done) {
            velocity += ((target - value) * stiffness - velocity * damping) * each;
            value += velocity * each;
        }
    }
};

} // namespace chalkade::ease
