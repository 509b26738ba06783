#pragma once

#include "server/host/allowance.hpp"
#include "server/host/guest.hpp"

#include <cstddef>
#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

namespace chalkade {

/// Slows down an address that guesses room codes. A whole school shares one address, so nobody is
/// ever refused for another's guesses, and nobody waits for long.
class CodeGuesses {
public:
    /// Past these, the address hears "wrong" late.
    static constexpr std::size_t free_guesses = 30;
    static constexpr Millis wrong_delay = 2'000;
    /// A program needn't wait to hear "wrong" if "right" comes at once. So past these, which no
    /// school mistypes, every code from the address waits before it is even looked up.
    static constexpr std::size_t human_guesses = 300;
    static constexpr Millis lookup_delay = 3'000;
    static constexpr Millis suspected_for = 60'000;
    /// Past these, the oldest goes on early: refusing would let a guesser shut the class out.
    static constexpr std::size_t most_waiting = 2'000;

    using Step = std::function<void()>;

    /// These two run their step when its time has come, if the guest is still there.
    void delay_lookup(const std::shared_ptr<Guest>& guest, Millis now, Step look_up);
    void note_wrong(const std::shared_ptr<Guest>& guest, Millis now, Step refuse);

    bool suspects(const std::string& address, Millis now) const;
    void wake(Millis now);
    std::optional<Millis> next_wake() const;
    void forget_quiet_addresses(Millis now);

private:
    struct Record {
        Allowance free{free_guesses, 1};
        Allowance human{human_guesses, 5};
        Millis suspected_until = 0;
    };
    struct Waiter {
        Millis due = 0;
        std::shared_ptr<Guest> guest;
        Step step;
    };
    /// The soonest first.
    using Line = std::deque<Waiter>;

    static void wait_in(Line& line, Waiter waiter);
    static void release_first(Line& line);

    /// By address.
    std::map<std::string, Record> records_;
    Line lookups_;
    Line refusals_;
};

} // namespace chalkade
