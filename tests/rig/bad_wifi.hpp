#pragma once

#include "client/link/channel.hpp"
#include "common/core/random.hpp"
#include "server/host/services.hpp"

namespace chalkade::test {

/// What TCP makes of a poor network: every message comes, in order, but late and in bursts. The
/// times hold for each direction. It outlives its channels.
struct BadWifi {
    Millis delay = 0;
    /// Up to this much is added to each delay.
    Millis jitter = 0;
    /// Nothing gets through in the last `stall` of every such period. 0 for no stalls.
    Millis stall_every = 0;
    Millis stall = 1'000;

    /// The most that has been on its way at once, in either direction.
    std::size_t most_bytes_in_flight = 0;
    Random random{7};

    Dialer over(Dialer dialer, const Clock& clock);
    bool stalled(Millis now) const {
        return stall_every > 0 && now % stall_every >= stall_every - stall;
    }
};

} // namespace chalkade::test
