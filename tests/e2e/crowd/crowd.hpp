#pragma once

#include "client/platform/sockets/sockets.hpp"
#include "server/bots/pupil_bot.hpp"
#include "tests/e2e/harness/server_under_test.hpp"

#include <chrono>
#include <cstddef>
#include <functional>
#include <list>
#include <map>
#include <string>
#include <vector>

namespace chalkade::test {

/// Each pupil's, in order.
using Verdicts = std::map<std::string, std::vector<bool>>;

/// A started room and its bots.
struct PlayingClass {
    OpenedRoom room;
    std::string game;
    std::list<PupilBot> bots;

    bool all(const std::function<bool(const PupilBot&)>& holds) const;
    std::size_t acknowledged() const;
    Verdicts seen() const;
};

/// Classes of bots in this process, at real sockets. They play only inside `play_until`.
class Crowd {
public:
    explicit Crowd(const ServedSchool& server);

    /// `request` is the body that opens the room. The bots guess, after about `think` ms.
    PlayingClass& add(const Json& request, std::size_t pupils, Millis think);
    /// The same for a room that is open already.
    PlayingClass& join(const OpenedRoom& room, const std::string& game, std::size_t pupils,
                       Millis think);
    /// False when the time ran out first.
    bool play_until(const std::function<bool()>& done, std::chrono::seconds limit = patience);
    void play_for(std::chrono::milliseconds time);
    bool all(const std::function<bool(const PupilBot&)>& holds) const;
    /// The bots start nothing more. Returns once they have every receipt.
    bool wind_down();
    /// Plays until the class has had this many more answers acknowledged.
    bool await_more_answers(const PlayingClass& one, std::size_t more);
    Verdicts stored(const PlayingClass& one) const;

private:
    const ServedSchool& server_;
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
std::function<bool(const PupilBot&)> is_held(Hold hold);

} // namespace chalkade::test
