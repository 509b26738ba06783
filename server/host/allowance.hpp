#pragma once

#include "common/core/time.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace chalkade {

/// A token bucket: `at_once` of something may be spent together, and it comes back at `per_second`.
class Allowance {
public:
    Allowance(std::size_t at_once, std::size_t per_second)
        : most_(thousandths(at_once)), per_second_(static_cast<std::int64_t>(per_second)) {}

    /// False, with nothing spent, when there is too little left.
    bool spend(std::size_t amount, Millis now) {
        spent_ = spent_at(now);
        at_ = now;
        if (spent_ + thousandths(amount) > most_) {
            return false;
        }
        spent_ += thousandths(amount);
        return true;
    }

    bool untouched(Millis now) const { return spent_at(now) == 0; }

private:
    static std::int64_t thousandths(std::size_t amount) {
        return static_cast<std::int64_t>(amount) * 1000;
    }
    std::int64_t spent_at(Millis now) const {
        return spent_ == 0 ? 0 : std::max<std::int64_t>(spent_ - (now - at_) * per_second_, 0);
    }

    /// `most_` and `spent_` are in thousandths, so that every millisecond gives something back.
    std::int64_t most_;
    std::int64_t per_second_;
    std::int64_t spent_ = 0;
    Millis at_ = 0;
};

} // namespace chalkade
