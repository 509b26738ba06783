#include "server/host/code_guesses.hpp"

#include <utility>

namespace chalkade {

CodeGuesses::CodeGuesses(std::shared_ptr<Guessers> guessers)
    : guessers_(guessers ? std::move(guessers) : std::make_shared<Guessers>()) {}

void CodeGuesses::delay_lookup(const std::shared_ptr<Guest>& guest, Millis now, Step look_up) {
    wait_in(lookups_, {now + lookup_delay, guest, std::move(look_up)});
}

void CodeGuesses::note_wrong(const std::shared_ptr<Guest>& guest, Millis now, Step refuse) {
    if (guessers_->note_wrong(guest->address(), now)) {
        refuse();
    } else {
        wait_in(refusals_, {now + wrong_delay, guest, std::move(refuse)});
    }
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

void CodeGuesses::wait_in(Line& line, Waiter waiter) const {
    waiter.guest->delayed = true;
    line.push_back(std::move(waiter));
    if (line.size() > most_waiting / guessers_->hosts()) {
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
