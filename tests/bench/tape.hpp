#pragma once

#include "client/link/channel.hpp"
#include "common/sim/settings.hpp"
#include "server/host/services.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace chalkade::test {

/// What the host sent to one bot around the most crowded moment of its game. Played to a client, it
/// gives the same frames every time, natively and in a browser.
struct Tape {
    static constexpr Millis length = 12'000;

    struct Message {
        /// From the tape's start. What came before that is at 0.
        Millis at = 0;
        Bytes bytes;
    };

    struct Scene {
        std::string title;
        std::string game;
        Settings settings;
        std::size_t pupils = 1;
        /// How much play is searched for that moment.
        Millis searched = 0;
        /// The id of a widget that shows that the game is on the screen.
        std::string landmark;
    };

    static Tape record(const Scene& scene);
    /// Its channel holds the tape at its start until the clock says `starts_at`.
    Dialer player(const Clock& clock, Millis starts_at) const;
    /// For browser_frames.ts.
    std::string json() const;

    std::vector<Message> messages;
};

} // namespace chalkade::test
