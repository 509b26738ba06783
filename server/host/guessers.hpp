#pragma once

#include "server/host/allowance.hpp"

#include <cstddef>
#include <cstdint>
#include <map>
#include <mutex>
#include <string>

namespace chalkade {

/// Counts each address's wrong room codes, for all of a server's hosts. Safe on any thread.
class Guessers {
public:
    /// Past these, the address hears "wrong" late.
    static constexpr std::size_t free_guesses = 30;
    /// A program needn't wait to hear "wrong" if "right" comes at once. So past these, which no
    /// school mistypes, every code from the address waits before it is even looked up.
    static constexpr std::size_t human_guesses = 300;
    static constexpr Millis suspected_for = 60'000;

    explicit Guessers(std::size_t hosts = 1) : hosts_(hosts) {}

    std::size_t hosts() const { return hosts_; }
    /// False when the address has used up its free guesses.
    bool note_wrong(const std::string& address, Millis now);
    bool suspects(const std::string& address, Millis now) const;
    void forget_quiet_addresses(Millis now);

private:
    struct Record {
        Allowance free{free_guesses, 1};
        Allowance human{human_guesses, 5};
        Millis suspected_until = 0;
    };

    /// Two hosts can read the time in one order, and get here in the other.
    Millis latest(Millis now);

    const std::size_t hosts_;
    mutable std::mutex mutex_;
    Millis latest_ = 0;
    /// By address.
    std::map<std::string, Record> records_;
};

} // namespace chalkade
