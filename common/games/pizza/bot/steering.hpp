#pragma once

#include "common/games/pizza/scene.hpp"

#include <optional>

namespace chalkade::pizza {

/// How well a bot sees.
struct Eyesight {
    Length range = 0;
    /// Whether it reckons with where things are going, and with their signals.
    bool foresees = false;
    /// How much a pickup is worth against danger, in percent.
    std::int32_t greed = 100;
};

struct Course {
    /// Nothing for standing still.
    std::optional<Heading> heading;
    /// Even the best course runs into harm at once.
    bool cornered = false;
};

/// Tries sixteen ways a little ahead, and takes the one with the least danger and the most gain.
Course choose_course(const Scene& scene, const Eyesight& eyesight);

} // namespace chalkade::pizza
