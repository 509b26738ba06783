#include "server/host/code_guesses.hpp"

#include <utility>

namespace chalkade {

void CodeGuesses::delay_lookup(const std::shared_ptr<Guest>& guest, Millis now, Step look_up) {
    wait_in(lookups_, {now + lookup_delay, guest, std::move(look_up)});
}

void CodeGuesses::note_wrong(const std::shared_ptr<Guest>& guest, Millis now, Step refuse) {
    Record& record = records_[guest->address()];
    if (!record.human.spend(1, now)) {
        record.suspected_until = now + suspected_for;
    }
    if (record.free.spend(1, now)) {
        refuse();
    } else {
        wait_in(refusals_, {now + wrong_delay, guest, std::move(refuse)});
    }
}

bool CodeGuesses::suspects(const std::string& address, Millis now) const {
    const auto found = records_.find(address);
    return found != records_.end() && now < found->second.suspected_until;
}

void CodeGuesses::wake(Millis now) {
    for (Line* line : {&lookups_, &refusals_}) {
        while (!line->empty() && line->front().due <= now) {
            release_first(*line);
        }
    }
}

std::optional<Millis> CodeGuesses::next_wake() const {
    std::optional<Millis> soonest;
    for (const Line* line : {&lookups_, &refusals_}) {
        if (!line->empty() && (!soonest || line->front().due < *soonest)) {
            soonest = line->front().due;
        }
    }
    return soonest;
}

void CodeGuesses::forget_quiet_addresses(Millis now) {
    std::erase_if(records_, [now](const auto& entry) {
        const Record& record = entry.second;
        return record.free.untouched(now) && record.human.untouched(now) &&
               now >= record.suspected_until;
    });
}

void CodeGuesses::wait_in(Line& line, Waiter waiter) {
    waiter.guest->delayed = true;
    line.push_back(std::move(waiter));
    if (line.size() > most_waiting) {
        release_first(line);
    }
}

void CodeGuesses::release_first(Line& line) {
    const Waiter first = std::move(line.front());
    line.pop_front();
    first.guest->delayed = false;
    if (first.guest->open()) {
        first.step();
    }
}

} // namespace chalkade
