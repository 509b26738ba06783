#pragma once

#include "client/link/loopback.hpp"
#include "server/bots/pupil_bot.hpp"

#include <list>
#include <string>

namespace chalkade {

/// Pretend pupils inside the server, with whom a teacher tries a lesson. They speak the real
/// protocol. Use it on the host's thread.
class Rehearsals {
public:
    static constexpr Millis update_every = 50;
    /// They go home after this, so that a forgotten rehearsal costs nothing.
    static constexpr Millis longest = 45 * 60'000;

    Rehearsals(Host& host, Catalogue catalogue);

    /// A teacher has one at a time: this sends their earlier pretend pupils away.
    void end_for(std::int64_t teacher);
    void begin(const RoomRecord& room, std::size_t pupils, const std::string& language, Millis now);
    void update(Millis now);
    /// Whether the last `update` left nothing to do, and none has begun since.
    bool none() const { return none_; }

private:
    struct Rehearsal {
        std::string room;
        std::int64_t teacher = 0;
        Millis began = 0;
        Millis cribbed = 0;
        AnswerKey key;
        std::list<PupilBot> pupils;
    };

    /// False once it is over.
    bool play(Rehearsal& rehearsal, Millis now);

    Host& host_;
    Catalogue catalogue_;
    Loopback loopback_;
    std::list<Rehearsal> running_;
    bool none_ = true;
};

} // namespace chalkade
