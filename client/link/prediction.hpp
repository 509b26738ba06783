#pragma once

#include "common/sim/movement.hpp"
#include "common/wire/stamp.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

namespace chalkade {

/// Runs the player's own movement ahead of the server, and sends the controls a tick at a time.
class Prediction {
public:
    /// Sends held controls, and returns their sequence.
    using Send = std::function<std::uint32_t(Bytes)>;

    /// What to draw lies `part` of the way from `from` to `to`.
    struct Between {
        Pose from;
        Pose to;
        float part = 0;
    };

    Prediction(std::unique_ptr<Movement> movement, std::uint32_t ticks_per_second, Send send);

    /// Once a frame, with the controls as they are now. What `now` gives answers them at once.
    void advance(double seconds, const Bytes& controls);
    /// Starts again from a new snapshot, and replays the ticks that it doesn't hold yet. A view can
    /// compare `now` before and after, and ease the difference away.
    void correct(const Stamp& stamp, const Rows& seen);
    /// Nothing while the player has no pose.
    std::optional<Between> now() const;
};

} // namespace chalkade
