#pragma once

#include "client/link/embedded_server.hpp"
#include "client/link/session.hpp"
#include "client/shell/seat/unsent_work.hpp"
#include "client/shell/shell.hpp"

#include <memory>
#include <string>

namespace chalkade {

/// A seat in a room: on a server, or in solo play on the embedded one.
struct Connection {
    /// Null in a class. It comes first so that it outlives the session.
    std::unique_ptr<EmbeddedServer> embedded;
    std::unique_ptr<Session> session;
    KeptSeat seat;
    /// What was kept for the seat when the session began.
    UnsentWork kept;
    Whereabouts solo;
};

std::unique_ptr<Screen> title_screen(Shell& shell);
/// With the server and the code known it asks only who is playing. With a name or a pass too it
/// joins at once, in that pupil's kept seat if there is one. A seat that was won with a picture
/// needs the picture again, unless its pupil is `returning` to the screen that they were just at.
std::unique_ptr<Screen> join_screen(Shell& shell, KeptSeat wanted, bool returning = false);
/// Loads a game and its pack, and starts the embedded server. `level` may be empty.
std::unique_ptr<Screen> solo_screen(Shell& shell, std::string game, std::string level);
/// A stored bank's questions with no game, for their author to try.
std::unique_ptr<Screen> preview_screen(Shell& shell, ByteView bank);
/// The lobby, then the game, and the notices that can cover them.
std::unique_ptr<Screen> room_screen(Shell& shell, Connection connection);

} // namespace chalkade
