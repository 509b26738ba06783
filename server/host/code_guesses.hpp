#pragma once

#include "server/host/guessers.hpp"
#include "server/host/guest.hpp"

#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>

namespace chalkade {

/// Slows down an address that guesses room codes. A whole school shares one address, so nobody is
/// ever refused for another's guesses, and nobody waits for long.
class CodeGuesses {
public:
    static constexpr Millis wrong_delay = 2'000;
    static constexpr Millis lookup_delay = 3'000;
    /// Over all hosts. Past these, the oldest goes on early: refusing would let a guesser shut the
    /// class out.
    static constexpr std::size_t most_waiting = 2'000;

    using Step = std::function<void()>;

    /// With null, it counts for itself.
    explicit CodeGuesses(std::shared_ptr<Guessers> guessers);

    /// These two run their step when its time has come, if the guest is still there.
    void delay_lookup(const std::shared_ptr<Guest>& guest, Millis now, Step look_up);
    void note_wrong(const std::shared_ptr<Guest>& guest, Millis now, Step refuse);

    Guessers& guessers() { return *guessers_; }
    void wake(Millis now);
    std::optional<Millis> next_wake() const;

private:
    struct Waiter {
        Millis due = 0;
        std::shared_ptr<Guest> guest;
        Step step;
    };
    /// The soonest first.
    using Line = std::deque<Waiter>;

    void wait_in(Line& line, Waiter waiter) const;
    static void release_first(Line& line);

    std::shared_ptr<Guessers> guessers_;
    Line lookups_;
    Line refusals_;
};

} // namespace chalkade
