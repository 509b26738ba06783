#pragma once

#include "common/core/time.hpp"
#include "server/host/services.hpp"

#include <optional>

namespace chalkade {

/// Tells when a room should leave its batch of ticks for another. Rooms that tick back to back cost
/// less, but each waits for those before it.
class TickBatch {
public:
    static constexpr TickMeter::Micros too_late = 2'000;
    static constexpr int times_in_a_row = 3;
    /// Each move puts the room's clock forward, so an overloaded server mustn't make many.
    static constexpr Millis between_moves = 2'000;

    bool should_leave(TickMeter::Micros late, Millis now) {
        late_times_ = late >= too_late ? late_times_ + 1 : 0;
        if (late_times_ < times_in_a_row || (left_at_ && now - *left_at_ < between_moves)) {
            return false;
        }
        late_times_ = 0;
        left_at_ = now;
        return true;
    }

private:
    int late_times_ = 0;
    std::optional<Millis> left_at_;
};

} // namespace chalkade
