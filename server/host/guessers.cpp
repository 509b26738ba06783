#include "server/host/guessers.hpp"

#include <algorithm>

namespace chalkade {

bool Guessers::note_wrong(const std::string& address, Millis now) {
    const std::lock_guard lock(mutex_);
    now = latest(now);
    Record& record = records_[address];
    if (!record.human.spend(1, now)) {
        record.suspected_until = now + suspected_for;
    }
    return record.free.spend(1, now);
}

bool Guessers::suspects(const std::string& address, Millis now) const {
    const std::lock_guard lock(mutex_);
    const auto found = records_.find(address);
    return found != records_.end() && now < found->second.suspected_until;
}

void Guessers::forget_quiet_addresses(Millis now) {
    const std::lock_guard lock(mutex_);
    std::erase_if(records_, [now = latest(now)](const auto& entry) {
        const Record& record = entry.second;
        return record.free.untouched(now) && record.human.untouched(now) &&
               now >= record.suspected_until;
    });
}

Millis Guessers::latest(Millis now) {
    latest_ = std::max(latest_, now);
    return latest_;
}

} // namespace chalkade
