#pragma once

#include "common/core/time.hpp"
#include "server/net/event_loop.hpp"
#include "server/net/workers.hpp"

#include <deque>
#include <functional>
#include <map>
#include <string>

namespace chalkade::api {

/// Recent wrong passwords, by address and by account.
class FailedSignIns {
public:
    static constexpr std::size_t free_failures = 3;
    static constexpr Millis first_delay = 250;
    static constexpr Millis longest_delay = 4'000;
    static constexpr Millis remembered_for = 15 * 60'000;

    /// It doubles with each failure past the free ones, up to the longest.
    Millis delay_for(const std::string& address, const std::string& name, Millis now) const;
    void note(const std::string& address, const std::string& name, Millis now);

private:
    struct Streak {
        std::size_t failures = 0;
        Millis latest = 0;
    };
    using Streaks = std::map<std::string, Streak>;

    static std::size_t failures_of(const Streaks& streaks, const std::string& key, Millis now);

    Streaks by_address_;
    Streaks by_account_;
};

/// Slows guessing down without locking anyone out: after failures a sign-in waits, but never for
/// long, and addresses take turns at the one password thread. Call it on the network thread.
class SignInQueue {
public:
    /// Runs on the password thread. True when the password was wrong.
    using Check = std::function<bool()>;

    /// After each wrong password past the free ones. Guesses that come together wait out their
    /// delay together, so this is what bounds their rate.
    static constexpr Millis rest = 250;

    SignInQueue(net::EventLoop& loop, net::Workers& passwords)
        : loop_(loop), passwords_(passwords) {}

    /// False, and `check` is dropped, when too many already wait from this address.
    bool enter(const std::string& address, const std::string& name, Check check);

private:
    struct Entry {
        std::string name;
        Check check;
    };
    struct Line {
        /// Including those that are still being delayed.
        std::size_t waiting = 0;
        /// Its front is being checked.
        std::deque<Entry> ready;
    };

    void check_front(const std::string& address);
    void finish_front(const std::string& address, bool wrong);
    void move_up(const std::string& address);

    net::EventLoop& loop_;
    net::Workers& passwords_;
    FailedSignIns failed_;
    std::map<std::string, Line> lines_;
};

} // namespace chalkade::api
