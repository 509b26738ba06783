#pragma once

#include "client/gfx/canvas.hpp"

#include <optional>

namespace chalkade::hotel {

enum class Act : std::uint8_t { standing, running, rising, falling, tumbling, lying, dancing };

struct ButlerPose {
    Act act = Act::standing;
    /// It drives the act: seconds, or for running, strides.
    float time = 0;
    bool faces_left = false;
    std::int32_t uniform = 0;
    /// The door of the bag that he carries.
    std::optional<std::int32_t> bag;
    /// Above 0 he is squashed, and below it stretched.
    float squash = 0;
};

/// Winston from his parts, 64 units tall.
void draw_butler(Canvas& canvas, Vec2 feet, const ButlerPose& pose);

} // namespace chalkade::hotel
