#pragma once

#include "common/core/time.hpp"

#include <optional>

namespace chalkade {

/// When a host's rooms start their writes: together, and once in each beat at most. A sync costs
/// about the same for ten answers as for one.
class WriteBeat {
public:
    explicit WriteBeat(Millis beat) : beat_(beat) {}

    void set_length(Millis beat) { beat_ = beat; }
    /// Every write starts at once.
    bool none() const { return beat_ == 1; }
    bool fell_between(Millis earlier, Millis later) const {
        return earlier / beat_ < later / beat_;
    }

    /// The time for a write that is ready now. All who ask before it strikes are given the same.
    Millis next(Millis now) {
        if (!promised_) {
            promised_ = struck_ && !fell_between(*struck_, now) ? (now / beat_ + 1) * beat_ : now;
        }
        return *promised_;
    }

    /// Call it as the host wakes, before its rooms do.
    void wake(Millis now) {
        if (promised_ && now >= *promised_) {
            struck_ = promised_;
            promised_.reset();
        }
    }

private:
    Millis beat_;
    std::optional<Millis> promised_;
    std::optional<Millis> struck_;
};

} // namespace chalkade
