#pragma once

#include "client/platform/sockets/sockets.hpp"
#include "server/bots/pupil_bot.hpp"
#include "tests/e2e/harness/server_under_test.hpp"

#include <chrono>
#include <cstddef>
#include <functional>
#include <list>
#include <string>
#include <vector>

namespace chalkade::test {

/// A started room and its bots.
struct PlayingClass {
    OpenedRoom room;
    std::string game;
    std::list<PupilBot> bots;

    bool all(const std::function<bool(const PupilBot&)>& holds) const;
    std::size_t acknowledged() const;
};

/// Classes of bots in this process, at real sockets. They play only inside `play_until`.
class Crowd {
public:
    explicit Crowd(const ServerUnderTest& server);

    /// `request` is the body that opens the room. The bots guess, after about `think` ms.
    PlayingClass& add(const Json& request, std::size_t pupils, Millis think);
    /// False when the time ran out first.
    bool play_until(const std::function<bool()>& done, std::chrono::seconds limit = patience);
    void play_for(std::chrono::milliseconds time);
    bool all(const std::function<bool(const PupilBot&)>& holds) const;
    /// The bots start nothing more. Returns once they have every receipt.
    bool wind_down();

private:
    const ServerUnderTest& server_;
    Catalogue games_;
    Sockets sockets_;
    std::uint64_t next_seed_ = 1;

public:
    /// After the sockets, which must outlive the bots.
    std::list<PlayingClass> classes;
};

bool is_seated(const PupilBot& bot);
/// Seated, in a room that is neither paused nor held.
bool is_playing(const PupilBot& bot);

} // namespace chalkade::test
