#include "server/metrics/durations.hpp"

#include <algorithm>
#include <cstddef>

namespace chalkade::metrics {

void Durations::note(Micros time) {
    const auto* bound = std::lower_bound(bounds.begin(), bounds.end(), time);
    ++buckets_[static_cast<std::size_t>(bound - bounds.begin())];
    total_ += time;
}

void Durations::add_to(Counts& counts) const {
    for (std::size_t bucket = 0; bucket < buckets_.size(); ++bucket) {
        counts.buckets[bucket] += buckets_[bucket];
    }
    counts.total += total_;
}

} // namespace chalkade::metrics
