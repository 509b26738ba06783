#pragma once

#include "common/sim/movement.hpp"
#include "common/wire/stamp.hpp"

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>

namespace chalkade {

/// Runs the player's own movement ahead of the server, and sends the controls a tick at a time.
class Prediction {
public:
    /// With this many inputs unconfirmed, it sends no more and stands still until it hears. That is
    /// fewer than a server takes in one burst.
    static constexpr std::size_t most_unconfirmed = 90;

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
    std::size_t inputs_kept() const { return inputs_.size(); }

private:
    struct Input {
        /// Ours, after which it took hold.
        std::int64_t tick = 0;
        std::uint32_t sequence = 0;
        Bytes controls;
    };

    void take_tick();
    void note_lead(std::int64_t lead);

    std::unique_ptr<Movement> movement_;
    double rate_;
    Send send_;
    std::int64_t tick_ = 0;
    /// Of the next tick.
    double part_ = 0;
    Bytes controls_;
    std::optional<Pose> pose_;
    /// The newest that the server has confirmed, and those sent since.
    std::deque<Input> inputs_;
    std::uint32_t confirmed_ = 0;
    /// Our tick less the server's for the same moment of play: as the latest inputs arrived, and as
    /// it is taken to be. Following each arrival would turn jitter into a stagger.
    std::deque<std::int64_t> leads_;
    std::optional<std::int64_t> lead_;
};

} // namespace chalkade
